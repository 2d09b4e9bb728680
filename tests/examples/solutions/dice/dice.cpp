#include <cstdlib>
#include <ctime>
#include <iostream>

using namespace std;

int roll_die(int sides);
int roll_total(int dice, int sides);
int rolls_until(int face, int sides);

int main()
{
    srand(time(nullptr));

    int dice = 0;
    int sides = 0;
    cout << "Number of dice: ";
    cin >> dice;
    cout << "Sides on each: ";
    cin >> sides;
    if (dice < 1 || sides < 1) {
        cout << "Both numbers must be at least 1." << endl;
    } else {
        const int total = roll_total(dice, sides);
        cout << "The total is " << total << "." << endl;
        const int rolls = rolls_until(sides, sides);
        cout << "Rolls needed to get the highest face: " << rolls << endl;
    }
    return 0;
}

// [roll_die]
int roll_die(int sides)
{
    return rand() % sides + 1;
}

// [roll_total]
int roll_total(int dice, int sides)
{
    int total = 0;
    for (int i = 0; i < dice; i++) {
        total += roll_die(sides);
    }
    return total;
}

// [rolls_until]
int rolls_until(int face, int sides)
{
    int rolls = 1;
    while (roll_die(sides) != face) {
        rolls++;
    }
    return rolls;
}
