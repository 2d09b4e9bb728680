#include <cstdlib>
#include <ctime>
#include <iostream>

using namespace std;

// TODO: the prototypes of your functions.

int main()
{
    // TODO: seed the random numbers, ask about the dice, and roll them.
    return 0;
}

// [roll_die]
// TODO: a function that takes the number of sides, and returns one roll.

// [roll_total]
// TODO: a function that takes the number of dice and the number of sides, and returns the total of
// one roll of each die.

// [rolls_until]
// TODO: a function that takes a face and the number of sides, and returns how many rolls it took to
// get that face.
