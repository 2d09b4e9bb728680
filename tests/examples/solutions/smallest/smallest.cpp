#include <iostream>

using namespace std;

int twice(int number);

int main()
{
    int number = 0;
    cout << "Number: ";
    cin >> number;
    cout << "Twice that is " << twice(number) << "." << endl;
    return 0;
}

// [twice]
int twice(int number)
{
    return 2 * number;
}
