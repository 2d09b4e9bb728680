// File: discs.cpp
// Created by: the coursekit authors
// Creation Date: 2026-12-25
// Last Modified: 2026-12-25
// Synopsis: Two players take turns removing discs from pegs. Whoever takes the last disc loses.

#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
using namespace std;

int read_peg_count(const int max_pegs);
void read_peg_discs(int& discs, const int index, const int max_discs);
void read_all_discs(int pegs[], const int size, const int max_discs);
void draw_row(const int index, const int discs, const int total);
void draw_pegs(const int pegs[], const int size);
void show_smallest(const int pegs[], const int size);
void show_largest(const int pegs[], const int size);
void show_average(const int pegs[], const int size);
void show_statistics(const int pegs[], const int size);
bool all_empty(const int pegs[], const int size);
int ask_peg(const int player);
void check_peg_range(const int player, int& peg, const int size);
void check_peg_has_discs(const int pegs[], const int player, int& peg);
int ask_discs(const int available, const int peg);
void read_move(const int pegs[], const int size, const int player, int& peg, int& discs);
void remove_discs(int pegs[], const int peg, const int discs);
void announce_winner(const int player);
void switch_player(int& player);
int count_discs(const int pegs[], const int size);
int read_number();

int main()
{
    const int MAX_PEGS = 20;   // most pegs in a game
    const int MAX_DISCS = 10;  // most discs on one peg
    int player = 1;            // whose turn it is: 1 or 2

    const int size = read_peg_count(MAX_PEGS);  // how many pegs this game has
    int* pegs = new int[size];                  // how many discs each peg holds
    read_all_discs(pegs, size, MAX_DISCS);
    draw_pegs(pegs, size);
    show_statistics(pegs, size);

    while (!all_empty(pegs, size)) {
        int peg = 0;    // the peg chosen in this turn
        int discs = 0;  // how many discs leave it
        read_move(pegs, size, player, peg, discs);
        remove_discs(pegs, peg, discs);

        if (all_empty(pegs, size)) {
            announce_winner(player);
        } else {
            draw_pegs(pegs, size);
            show_statistics(pegs, size);
            switch_player(player);
        }
    }

    delete[] pegs;
    return 0;
}

// Asks for the number of pegs until the answer is allowed, and returns it.
//   max_pegs: the largest answer that is allowed
int read_peg_count(const int max_pegs)
{
    cout << "How many pegs are in this game? ";
    int count = read_number();  // the latest answer
    while (count < 1 || count > max_pegs) {
        cout << "Number of pegs must be positive and less than or equal to " << max_pegs << endl;
        cout << "Enter number of pegs again : ";
        count = read_number();
    }
    cout << endl;
    return count;
}

// Asks how many discs one peg has, until the answer is allowed.
//   discs: receives the answer
//   index: the number of the peg that is asked about
//   max_discs: the largest answer that is allowed
void read_peg_discs(int& discs, const int index, const int max_discs)
{
    bool valid = false;  // whether the latest answer will do
    while (!valid) {
        cout << "How many discs are on peg " << index << ": ";
        discs = read_number();
        valid = discs >= 1 && discs <= max_discs;
        if (!valid) {
            cout << "Sorry, the number of discs must be positive and less than or equal to "
                 << max_discs << "." << endl;
        }
    }
}

// Asks how many discs each peg has.
//   pegs: receives the answer for each peg
//   size: how many pegs there are
//   max_discs: the most discs that one peg may hold
void read_all_discs(int pegs[], const int size, const int max_discs)
{
    for (int i = 0; i < size; i++) {
        read_peg_discs(pegs[i], i, max_discs);
    }
}

// Draws one peg: its number, a mark for each disc, and its share of all the discs.
//   index: the number of the peg
//   discs: how many discs it holds
//   total: how many discs all the pegs hold together
void draw_row(const int index, const int discs, const int total)
{
    const int INDEX_WIDTH = 2;                   // columns for the peg's number
    const int BAR_WIDTH = 10;                    // columns for the marks
    const int GAP_WIDTH = 5;                     // columns between the marks and the share
    const int SHARE_WIDTH = 5;                   // columns for the share; a longer one takes more
    const double share = 100.0 * discs / total;  // in percent

    cout << "Peg " << right << setw(INDEX_WIDTH) << index << ": ";
    cout << left << setw(BAR_WIDTH) << string(discs, '%') << setw(GAP_WIDTH) << "";
    cout << "(" << fixed << setprecision(3) << right << setw(SHARE_WIDTH) << share << "%)" << endl;
}

// Draws a row for each peg, between two empty lines.
//   pegs: how many discs each peg holds
//   size: how many pegs there are
void draw_pegs(const int pegs[], const int size)
{
    const int total = count_discs(pegs, size);  // discs still in the game

    cout << endl;
    for (int i = 0; i < size; i++) {
        draw_row(i, pegs[i], total);
    }
    cout << endl;
}

// Names each peg that holds the fewest discs. Empty pegs do not count.
//   pegs: how many discs each peg holds
//   size: how many pegs there are
void show_smallest(const int pegs[], const int size)
{
    int smallest = 0;  // stays 0 until a peg with discs is seen
    for (int i = 0; i < size; i++) {
        if (pegs[i] > 0 && (smallest == 0 || pegs[i] < smallest)) {
            smallest = pegs[i];
        }
    }

    for (int i = 0; i < size; i++) {
        if (pegs[i] == smallest) {
            cout << "Peg " << i << " has the smallest number of discs with " << smallest
                 << " disc(s)." << endl;
        }
    }
}

// Names each peg that holds the most discs.
//   pegs: how many discs each peg holds
//   size: how many pegs there are
void show_largest(const int pegs[], const int size)
{
    int largest = 0;  // the most discs seen so far
    for (int i = 0; i < size; i++) {
        if (pegs[i] > largest) {
            largest = pegs[i];
        }
    }

    for (int i = 0; i < size; i++) {
        if (pegs[i] == largest) {
            cout << "Peg " << i << " has the largest number of discs with " << largest
                 << " disc(s)." << endl;
        }
    }
}

// Shows the average number of discs on the pegs that are not empty.
//   pegs: how many discs each peg holds
//   size: how many pegs there are
void show_average(const int pegs[], const int size)
{
    int in_use = 0;  // how many pegs hold discs
    for (int i = 0; i < size; i++) {
        if (pegs[i] > 0) {
            in_use++;
        }
    }

    const double total = count_discs(pegs, size);  // a double, so that dividing keeps the fraction
    cout << "The average number of discs per peg (i.e., pegs with discs) is ";
    cout << fixed << setprecision(2) << total / in_use << " discs." << endl;
}

// Shows the smallest pegs, the largest pegs and the average.
//   pegs: how many discs each peg holds
//   size: how many pegs there are
void show_statistics(const int pegs[], const int size)
{
    show_smallest(pegs, size);
    show_largest(pegs, size);
    show_average(pegs, size);
    cout << endl;
}

// Tells whether every peg is empty.
//   pegs: how many discs each peg holds
//   size: how many pegs there are
bool all_empty(const int pegs[], const int size)
{
    return count_discs(pegs, size) == 0;
}

// Asks once for a peg, and returns the answer without checking it.
//   player: whose turn it is, 1 or 2
int ask_peg(const int player)
{
    cout << "Player (" << player << ") : Which peg would you like to play? ";
    return read_number();
}

// Warns and asks again for as long as the chosen peg does not exist.
//   player: whose turn it is, 1 or 2
//   peg: the chosen peg, which receives each new answer
//   size: how many pegs there are
void check_peg_range(const int player, int& peg, const int size)
{
    while (peg < 0 || peg >= size) {
        cout << "Invalid peg number. Please try again." << endl;
        peg = ask_peg(player);
    }
}

// Warns and asks again if the chosen peg is empty. It asks only once: the new answer may not be
// a peg at all, and only the caller can tell.
//   pegs: how many discs each peg holds
//   player: whose turn it is, 1 or 2
//   peg: the chosen peg, which must exist, and which receives the new answer
void check_peg_has_discs(const int pegs[], const int player, int& peg)
{
    if (pegs[peg] == 0) {
        cout << "Peg " << peg << " has zero discs. Please select a different peg." << endl;
        peg = ask_peg(player);
    }
}

// Asks once how many discs to remove, and returns the answer without checking it.
//   available: how many discs the chosen peg holds
//   peg: the number of the chosen peg
int ask_discs(const int available, const int peg)
{
    cout << "Enter number of discs to remove (" << available << " or less) from peg " << peg
         << ": ";
    return read_number();
}

// Asks for a move until it is legal.
//   pegs: how many discs each peg holds
//   size: how many pegs there are
//   player: whose turn it is, 1 or 2
//   peg: receives the number of the chosen peg
//   discs: receives how many discs to remove from it
void read_move(const int pegs[], const int size, const int player, int& peg, int& discs)
{
    peg = ask_peg(player);
    check_peg_range(player, peg, size);
    while (pegs[peg] == 0) {
        check_peg_has_discs(pegs, player, peg);
        check_peg_range(player, peg, size);  // the new answer may not be a peg at all
    }

    discs = ask_discs(pegs[peg], peg);
    while (discs < 1 || discs > pegs[peg]) {
        if (discs < 1) {
            cout << "Number of discs you can remove must be positive. Try again." << endl;
        } else {
            cout << "Can only remove up to " << pegs[peg] << " disc(s). Please try again." << endl;
        }
        discs = ask_discs(pegs[peg], peg);
    }
}

// Takes discs off one peg.
//   pegs: how many discs each peg holds
//   peg: the number of the peg to take them from
//   discs: how many to take
void remove_discs(int pegs[], const int peg, const int discs)
{
    pegs[peg] -= discs;
}

// Congratulates the winner.
//   player: the one who has just taken the last disc, and so has lost
void announce_winner(const int player)
{
    const int winner = (player == 1) ? 2 : 1;  // the other player
    cout << endl << "Congratulations! Player " << winner << " wins." << endl;
}

// Gives the turn to the other one of the two.
//   player: whose turn it is, which changes from 1 to 2 or from 2 to 1
void switch_player(int& player)
{
    if (player == 1) {
        player = 2;
    } else {
        player = 1;
    }
}

// Returns how many discs are on all the pegs together.
//   pegs: how many discs each peg holds
//   size: how many pegs there are
int count_discs(const int pegs[], const int size)
{
    int total = 0;  // the sum so far
    for (int i = 0; i < size; i++) {
        total += pegs[i];
    }
    return total;
}

// Reads one word. Returns its value, or -1, which no prompt accepts, if it is not a whole number.
// At the end of the input nobody is left to ask, so the program stops.
int read_number()
{
    string word;  // what was typed
    if (!(cin >> word)) {
        cerr << "The input ended before the game did." << endl;
        exit(1);
    }

    istringstream digits(word);  // lets >> read from the word
    int number = 0;              // the word's value
    if (digits >> number && digits.eof()) {
        return number;
    }
    return -1;
}
