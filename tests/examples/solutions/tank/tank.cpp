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

Tank::Tank(int size) : capacity(size), litres(0)
{
}

int Tank::room() const
{
    return capacity - litres;
}

int Tank::fill(int amount)
{
    int spilt = 0;
    if (amount > room()) {
        spilt = amount - room();
    }
    litres += amount - spilt;
    return spilt;
}

int Tank::drain()
{
    const int all = litres;
    litres = 0;
    return all;
}

int Tank::get_litres() const
{
    return litres;
}

Level Tank::level() const
{
    if (litres == 0) {
        return EMPTY;
    }
    if (litres == capacity) {
        return FULL;
    }
    return 2 * litres < capacity ? LOW : HIGH;
}

void Tank::write(ostream& out) const
{
    out << litres << " of " << capacity << " litres" << endl;
}

Tank read_tank(istream& in)
{
    int size = 0;
    int litres = 0;
    in >> size >> litres;
    Tank tank(size);
    tank.fill(litres);
    return tank;
}

void pour(Tank& from, Tank& to)
{
    const int left_over = to.fill(from.drain());
    from.fill(left_over);
}
