#include <iostream>

#include "till.h"

using namespace std;

int main()
{
    Till till;
    int price = 0;
    cout << "Price in cents, or 0 to finish: ";
    while (cin >> price && price != 0) {
        till.add(price);
        cout << "Price in cents, or 0 to finish: ";
    }
    cout << "Items: " << till.count() << endl;
    cout << "Total: " << till.total() << endl;
    cout << "Average: " << average(till) << endl;
    return 0;
}
