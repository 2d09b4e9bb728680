#include <cctype>
#include <iostream>
#include <string>

using namespace std;

// TODO: the prototypes of your functions.

int main()
{
    // TODO: read the title and the names, and show the report.
    return 0;
}

// [count_words]
// TODO: a function that takes a C string, and returns how many words it has.

// [capitalize]
// TODO: a function that takes a C string, and makes each of its words begin with a capital.

// [read_names]
// TODO: a function that takes an array of strings and its size. It reads names into the array, and
// returns how many it read.

// [longest_name]
// TODO: a function that takes the names and how many there are, and returns the longest.
