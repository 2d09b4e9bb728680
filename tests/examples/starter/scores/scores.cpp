#include <iomanip>
#include <iostream>
#include <vector>

using namespace std;

// TODO: the prototypes of your functions.

int main()
{
    // TODO: read the scores, and show the report.
    return 0;
}

// [read_scores]
// TODO: a function that reads scores until the input ends, and returns them in a vector.

// [average]
// TODO: a function that takes the scores, and returns their average.

// [index_of_best]
// TODO: a function that takes the scores, and returns the index of the highest.

// [scores_above]
// TODO: a function that takes the scores and a limit, and returns the scores above the limit.
