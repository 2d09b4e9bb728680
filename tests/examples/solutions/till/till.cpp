#include "till.h"

Till::Till() : items(0), sum(0), note(0)
{
}

void Till::add(int price)
{
    if (price > 0) {
        items++;
        sum += price;
    }
}

int Till::count() const
{
    return items;
}

int Till::total() const
{
    return sum;
}

void Till::set_note(int number)
{
    note = number;
}

int Till::get_note() const
{
    return note;
}

int average(const Till& till)
{
    if (till.count() == 0) {
        return 0;
    }
    return till.total() / till.count();
}
