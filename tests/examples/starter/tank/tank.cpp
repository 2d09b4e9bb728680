#include <iostream>

using namespace std;

enum Level { EMPTY, LOW, HIGH, FULL };

class Tank
{
   public:
    Tank(int size);
    int fill(int amount);
    int drain();
    int get_litres() const;
    Level level() const;
    void write(ostream& out) const;

   private:
    int room() const;

    int capacity;
    int litres;
};

Tank read_tank(istream& in);
void pour(Tank& from, Tank& to);

int main()
{
    cout << "First tank's size and litres: ";
    Tank first = read_tank(cin);
    cout << "Second tank's size and litres: ";
    Tank second = read_tank(cin);
    pour(first, second);
    first.write(cout);
    second.write(cout);
    if (second.level() == FULL) {
        cout << "The second tank is full." << endl;
    }
    return 0;
}

// TODO: the constructor, and each method of the class.

// [read_tank]
// TODO: read a size and a number of litres, and return such a tank.

// [pour]
// TODO: pour as much as fits from the first tank into the second.
