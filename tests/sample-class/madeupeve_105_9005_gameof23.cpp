// File: gameof23.cpp
// TODO: your name, and what this program does.

#include <iostream>
#include <string>
using namespace std;

// TODO: a named constant for the size of the pile at the start.

// These four functions are one way to divide the work. You may use others, or none.
bool is_valid_move(int move, int left);
int read_human_move(int left);
int computer_move(int left, int human_move);
void show_move(const string& who, int taken, int left);

int main()
{
    // TODO: print the opening.

    // TODO: repeat until the pile is empty:
    //     Read the human's move, take it from the pile, and show it.
    //     If the pile is not empty:
    //         Work out the computer's move, take it from the pile, and show it.

    return 0;
}

// In the stubs below, [[maybe_unused]] only keeps the compiler quiet. Delete it as you go.

// [is_valid_move] Stage 1
bool is_valid_move([[maybe_unused]] int move, [[maybe_unused]] int left)
{
    // TODO: tell whether move may be taken from a pile with that many left.
    return false;
}

// [read_human_move] Stage 2
int read_human_move([[maybe_unused]] int left)
{
    // TODO: prompt, warn until the move is valid, and return it.
    return 0;
}

// [computer_move] Stage 3
int computer_move([[maybe_unused]] int left, [[maybe_unused]] int human_move)
{
    // TODO: return what the computer takes, by its three rules.
    return 0;
}

// [show_move] Stage 4
void show_move([[maybe_unused]] const string& who, [[maybe_unused]] int taken,
               [[maybe_unused]] int left)
{
    // TODO: print the move, what is left, the loser if there is one, and the divider.
}
