// File: gameof23.cpp
// The game of 23. A human and the computer take turns removing 1 to 3 toothpicks from a pile.
// Whoever takes the last one loses.

#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
using namespace std;

const int STARTING_PILE = 23;  // toothpicks at the start
const int MAX_MOVE = 3;        // most toothpicks in one move
const int DIVIDER_WIDTH = 20;  // dashes in the line between moves

bool is_valid_move(int move, int left);
int read_human_move(int left);
int computer_move(int left, int human_move);
void show_move(const string& who, int taken, int left);
int read_number();

int main()
{
    int left = STARTING_PILE;  // toothpicks still in the pile

    cout << "Let's play the game of 23!" << endl;
    cout << "Current toothpicks number: " << left << endl;
    cout << string(DIVIDER_WIDTH, '-') << endl;

    while (left > 0) {
        // The human always goes first.
        const int human_move = read_human_move(left);
        left -= human_move;
        show_move("Human", human_move, left);

        // The computer answers, unless the human has just lost.
        if (left > 0) {
            const int answer = computer_move(left, human_move);
            left -= answer;
            show_move("Computer", answer, left);
        }
    }

    return 0;
}

// Tells whether move may be taken from a pile with that many left.
bool is_valid_move(int move, int left)
{
    return move >= 1 && move <= MAX_MOVE && move <= left;
}

// Asks the human until the move is valid for a pile with that many left, and returns it.
int read_human_move(int left)
{
    cout << "Human's turn (enter a number between 1 and " << MAX_MOVE << ", and no more than "
         << left << "):";
    int move = read_number();

    while (!is_valid_move(move, left)) {
        if (move < 1) {
            cout << "Cannot withdraw less than 1.";
        } else if (move > MAX_MOVE) {
            cout << "Cannot withdraw more than " << MAX_MOVE << ".";
        } else {
            cout << "Cannot withdraw more than what's left.";
        }
        cout << " Try again:";
        move = read_number();
    }

    return move;
}

// Returns what the computer takes from a pile with that many left, just after human_move.
int computer_move(int left, int human_move)
{
    const int ROUND = MAX_MOVE + 1;  // what the two moves of an early round add up to

    if (left > ROUND) {
        return ROUND - human_move;
    }
    if (left > 1) {
        return left - 1;  // leaves the last one to the human
    }
    return 1;
}

// Reports how many were taken by who, how many are left, and the loser if there is one.
void show_move(const string& who, int taken, int left)
{
    cout << who << "'s move: " << taken << endl;
    cout << "Toothpicks left: " << left << endl;
    if (left == 0) {
        cout << who << " loses!" << endl;
    }
    cout << string(DIVIDER_WIDTH, '-') << endl;
}

// Reads one word. Returns its value, or -1, which is never valid, if it is not a whole number.
// At the end of the input nobody is left to ask, so the program stops.
int read_number()
{
    string word;
    if (!(cin >> word)) {
        cerr << "The input ended before the game did." << endl;
        exit(1);
    }

    istringstream digits(word);
    int number = 0;
    if (digits >> number && digits.eof()) {
        return number;
    }
    return -1;
}
