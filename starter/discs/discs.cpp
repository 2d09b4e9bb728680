// File: ??
// Created by: ??
// Creation Date: ??
// Last Modified: ??
// Synopsis: ??

#include <iomanip>
#include <iostream>
using namespace std;

// TODO: a prototype for each function goes here, as you write the function.

int main()
{
    // TODO: define the two constants, the size, the player and the pointer to the array.

    // Read the number of pegs, and allocate an array of that size.
    // Read the number of discs on each peg.
    // Draw the pegs.
    // Show the statistics.
    // While some peg is not empty:
    //     Read the current player's move.
    //     Remove the discs.
    //     If all pegs are empty:
    //         Congratulate the winner.
    //     Otherwise:
    //         Draw the pegs.
    //         Show the statistics.
    //         Switch to the other player.
    // Release the array.

    return 0;
}

// Write each function under its marker, the line with a name in square brackets. Keep the
// markers: they tell the checker which function is which. The names you choose are your own.

// [read_peg_count] Stage 1
// TODO: takes the most pegs allowed. Asks for the number of pegs until the answer is allowed,
// and returns it.

// [read_peg_discs] Stage 2
// TODO: takes one peg's entry in the array, that peg's number, and the most discs allowed.
// Asks until the answer is allowed, and leaves it in the entry. Returns nothing.

// [read_all_discs] Stage 2
// TODO: takes the array, its size, and the most discs allowed. Fills every peg by calling the
// function above. Returns nothing.

// [draw_row] Stage 3
// TODO: takes a peg's number, its discs, and the discs on all pegs together. Prints that peg's
// row. Returns nothing.

// [draw_pegs] Stage 3
// TODO: takes the array and its size. Prints an empty line, every row by calling the function
// above, and another empty line. Returns nothing.

// [show_smallest] Stage 4
// TODO: takes the array and its size. Prints a line for each peg with the fewest discs, leaving
// out empty pegs. Returns nothing.

// [show_largest] Stage 4
// TODO: takes the array and its size. Prints a line for each peg with the most discs. Returns
// nothing.

// [show_average] Stage 4
// TODO: takes the array and its size. Prints the average over the pegs that hold discs. Returns
// nothing.

// [show_statistics] Stage 4
// TODO: takes the array and its size. Calls the three functions above, in that order. Returns
// nothing.

// [all_empty] Stage 5
// TODO: takes the array and its size. Returns true if no peg holds a disc, and false otherwise.

// [ask_peg] Stage 6
// TODO: takes the player. Asks once for a peg, and returns the answer without checking it.

// [check_peg_range] Stage 6
// TODO: takes the player, the chosen peg, and the size. If there is no such peg, warns and asks
// again. The caller must see the new choice. Returns nothing.

// [check_peg_has_discs] Stage 6
// TODO: takes the array, the player, and the chosen peg. If that peg is empty, warns and asks
// again, only once. The caller must see the new choice. Returns nothing.

// [ask_discs] Stage 6
// TODO: takes the discs on the chosen peg, and that peg's number. Asks once how many to remove,
// and returns the answer without checking it.

// [read_move] Stage 6
// TODO: takes the array, its size, the player, the chosen peg, and the discs to remove. Uses the
// four functions above to get a legal move, and leaves it in the last two. Returns nothing.

// [remove_discs] Stage 7
// TODO: takes the array, a peg's number, and how many discs to remove. Takes them off that peg.
// Returns nothing.

// [announce_winner] Stage 7
// TODO: takes the current player, who has just taken the last disc. Congratulates the winner.
// Returns nothing.

// [switch_player] Stage 7
// TODO: takes the player, and changes it to the other one. The caller must see the change.
// Returns nothing.
