#include <iostream>

using namespace std;

const int COLUMNS = 4;

void clear_board(char board[][COLUMNS], int rows);
bool place_stone(char board[][COLUMNS], int rows, int row, int column);
void draw_board(const char board[][COLUMNS], int rows);

int main()
{
    const int ROWS = 3;
    char board[ROWS][COLUMNS];
    clear_board(board, ROWS);

    for (int turn = 0; turn < 3; turn++) {
        int row = 0;
        int column = 0;
        cout << "Row and column: ";
        cin >> row >> column;
        if (!place_stone(board, ROWS, row, column)) {
            cout << "A stone cannot go there." << endl;
        }
    }
    draw_board(board, ROWS);
    return 0;
}

// [clear_board]
void clear_board(char board[][COLUMNS], int rows)
{
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            board[row][column] = '.';
        }
    }
}

// [place_stone]
bool place_stone(char board[][COLUMNS], int rows, int row, int column)
{
    if (row < 0 || row >= rows || column < 0 || column >= COLUMNS) {
        return false;
    }
    if (board[row][column] != '.') {
        return false;
    }
    board[row][column] = 'O';
    return true;
}

// [draw_board]
void draw_board(const char board[][COLUMNS], int rows)
{
    cout << "+---------+" << endl;
    for (int row = 0; row < rows; row++) {
        cout << "| ";
        for (int column = 0; column < COLUMNS; column++) {
            cout << board[row][column] << ' ';
        }
        cout << "|" << endl;
    }
    cout << "+---------+" << endl;
}
