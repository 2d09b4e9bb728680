#include <cctype>
#include <iostream>
#include <string>

using namespace std;

int count_words(const char text[]);
void capitalize(char text[]);
int read_names(string names[], int room);
string longest_name(const string names[], int count);

int main()
{
    const int TITLE_SIZE = 80;
    char title[TITLE_SIZE];
    cout << "Title of the list: ";
    cin.getline(title, TITLE_SIZE);
    capitalize(title);

    const int ROOM = 5;
    string names[ROOM];
    const int count = read_names(names, ROOM);

    cout << "Title: " << title << endl;
    cout << "Words in the title: " << count_words(title) << endl;
    if (count > 0) {
        cout << "Longest name: " << longest_name(names, count) << endl;
    }
    return 0;
}

// [count_words]
int count_words(const char text[])
{
    int words = 0;
    for (int i = 0; text[i] != '\0'; i++) {
        if (text[i] != ' ' && (i == 0 || text[i - 1] == ' ')) {
            words++;
        }
    }
    return words;
}

// [capitalize]
void capitalize(char text[])
{
    for (int i = 0; text[i] != '\0'; i++) {
        if (i == 0 || text[i - 1] == ' ') {
            text[i] = toupper(static_cast<unsigned char>(text[i]));
        }
    }
}

// [read_names]
int read_names(string names[], int room)
{
    cout << "Type one name on each line, and then an empty line." << endl;
    int count = 0;
    string line;
    while (count < room && getline(cin, line) && !line.empty()) {
        names[count] = line;
        count++;
    }
    return count;
}

// [longest_name]
string longest_name(const string names[], int count)
{
    string longest = names[0];
    for (int i = 1; i < count; i++) {
        if (names[i].size() > longest.size()) {
            longest = names[i];
        }
    }
    return longest;
}
