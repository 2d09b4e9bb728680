#include <iomanip>
#include <iostream>
#include <vector>

using namespace std;

vector<double> read_scores();
double average(const vector<double>& scores);
size_t index_of_best(const vector<double>& scores);
vector<double> scores_above(const vector<double>& scores, double limit);

int main()
{
    const vector<double> scores = read_scores();
    if (scores.empty()) {
        cout << "There are no scores." << endl;
    } else {
        const double mean = average(scores);
        cout << fixed << setprecision(2);
        cout << "The average is " << mean << "." << endl;
        cout << "The best is score number " << index_of_best(scores) + 1 << "." << endl;
        cout << "Scores above the average: " << scores_above(scores, mean).size() << endl;
    }
    return 0;
}

// [read_scores]
vector<double> read_scores()
{
    cout << "Type the scores, and then Ctrl-D." << endl;
    vector<double> scores;
    double score = 0;
    while (cin >> score) {
        scores.push_back(score);
    }
    return scores;
}

// [average]
double average(const vector<double>& scores)
{
    double sum = 0;
    for (double score : scores) {
        sum += score;
    }
    return sum / scores.size();
}

// [index_of_best]
size_t index_of_best(const vector<double>& scores)
{
    size_t best = 0;
    for (size_t i = 1; i < scores.size(); i++) {
        if (scores[i] > scores[best]) {
            best = i;
        }
    }
    return best;
}

// [scores_above]
vector<double> scores_above(const vector<double>& scores, double limit)
{
    vector<double> above;
    for (double score : scores) {
        if (score > limit) {
            above.push_back(score);
        }
    }
    return above;
}
