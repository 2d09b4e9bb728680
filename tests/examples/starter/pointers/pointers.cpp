#include <iostream>

using namespace std;

// TODO: the prototypes of your functions.

int main()
{
    // TODO: read the bins, move the fullest to the front, take bolts from it, and show the bins.
    return 0;
}

// [swap_counts]
// TODO: a function that takes a pointer to one count and a pointer to another, and swaps the two.

// [take_away]
// TODO: a function that takes a pointer to a count and an amount. It lowers the count if it can,
// and returns whether it did.

// [find_largest]
// TODO: a function that takes the counts and how many there are, and returns a pointer to the
// largest.
