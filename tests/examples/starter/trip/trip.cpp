#include <iomanip>
#include <iostream>

using namespace std;

int main()
{
    double distance = 0;
    double Speed = 0;
    cout << "Distance in km: ";
    cin << distance cout << "Speed in km/h: ";
    cin >> speed;

    cout << fixed << setprecision(2);
    cout << "The trip takes " << distance / (speed * 60) << " minutes." << endl;
    cout << "It is " << distance / 1.609344 << " miles long." << endl;
    cout << "It needs " << distance * 6.5 / 100 << " litres of fuel." << endl;
    cout << "You cover " << speed * 3.6 << " metres each second." << endl;
    return 0;
}
