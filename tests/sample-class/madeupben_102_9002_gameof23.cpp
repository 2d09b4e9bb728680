// The game of 23 by a made-up student, with no function but main.
#include <iostream>
using namespace std;

#define START 23

int main()
{
  int pile = START;
  int human, computer;

  cout << "Let's play the game of 23!\n";
  cout << "Current toothpicks number: " << pile << "\n--------------------\n";

  while (pile > 0)
    {
      // the human's turn
      cout << "Human's turn (enter a number between 1 and 3, and no more than " << pile << "):";
      cin >> human;
      while (human < 1 || human > 3 || human > pile)
        {
          if (human < 1)
            cout << "Cannot withdraw less than 1. Try again:";
          else if (human > 3)
            cout << "Cannot withdraw more than 3. Try again:";
          else
            cout << "Cannot withdraw more than what's left. Try again:";
          cin >> human;
        }

      pile -= human;
      cout << "Human's move: " << human << "\nToothpicks left: " << pile << "\n";
      if (pile == 0)
        cout << "Human loses!\n";
      cout << "--------------------\n";
      if (pile == 0)
        break;

      // the computer's turn
      if (pile >= 4)
        computer = 4 - human;
      else if (pile >= 2)
        computer = pile - 1;
      else
        computer = 1;

      pile -= computer;
      cout << "Computer's move: " << computer << "\nToothpicks left: " << pile << "\n";
      if (pile == 0)
        cout << "Computer loses!\n";
      cout << "--------------------\n";
    }
}
