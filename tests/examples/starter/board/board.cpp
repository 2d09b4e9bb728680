#include <iostream>

using namespace std;

const int COLUMNS = 4;

// TODO: the prototypes of your functions.

int main()
{
    // TODO: clear a board of 3 rows, play three turns, and draw the board.
    return 0;
}

// [clear_board]
// TODO: a function that takes the board and its number of rows, and empties every square.

// [place_stone]
// TODO: a function that takes the board, its number of rows, a row and a column. It puts a stone
// there if it can, and returns whether it did.

// [draw_board]
// TODO: a function that takes the board and its number of rows, and draws it.
