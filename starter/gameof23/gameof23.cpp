// File: gameof23.cpp
// TODO: your name, and what this program does.

#include <iostream>
#include <string>
using namespace std;

// TODO: a named constant for the size of the pile at the start.

// These four functions are one way to divide the work. You may use others, or none.
bool is_valid_move(int move, int pile);
int read_human_move(int pile);
int computer_move(int pile, int human_move);
void show_move(string who, int move, int pile);

int main()
{
    // TODO: print the opening.

    // TODO: repeat until the pile is empty:
    //     Read the human's move, take it from the pile, and show it.
    //     If the pile is not empty:
    //         Work out the computer's move, take it from the pile, and show it.

    return 0;
}

// [is_valid_move] Stage 1
bool is_valid_move(int move, int pile)
{
    // TODO: tell whether move may be taken from a pile of this size.
    return false;
}

// [read_human_move] Stage 2
int read_human_move(int pile)
{
    // TODO: prompt, warn until the move is valid, and return it.
    return 0;
}

// [computer_move] Stage 3
int computer_move(int pile, int human_move)
{
    // TODO: return what the computer takes, by its three rules.
    return 0;
}

// [show_move] Stage 4
void show_move(string who, int move, int pile)
{
    // TODO: print the move, what is left, the loser if there is one, and the divider.
}
