#include <iostream>

using namespace std;

void swap_counts(unsigned* first, unsigned* second);
bool take_away(unsigned* count, unsigned amount);
unsigned* find_largest(unsigned* counts, unsigned size);

int main()
{
    const unsigned BINS = 3;
    unsigned counts[BINS] = {};
    cout << "Bolts in each of the 3 bins: ";
    for (unsigned i = 0; i < BINS; i++) {
        cin >> counts[i];
    }
    swap_counts(&counts[0], find_largest(counts, BINS));

    unsigned amount = 0;
    cout << "Bolts to take: ";
    cin >> amount;
    if (!take_away(&counts[0], amount)) {
        cout << "No bin has that many." << endl;
    }

    cout << "The bins now hold";
    for (unsigned i = 0; i < BINS; i++) {
        cout << " " << counts[i];
    }
    cout << "." << endl;
    return 0;
}

// [swap_counts]
void swap_counts(unsigned* first, unsigned* second)
{
    const unsigned saved = *first;
    *first = *second;
    *second = saved;
}

// [take_away]
bool take_away(unsigned* count, unsigned amount)
{
    if (count == nullptr || *count < amount) {
        return false;
    }
    *count -= amount;
    return true;
}

// [find_largest]
unsigned* find_largest(unsigned* counts, unsigned size)
{
    if (size == 0) {
        return nullptr;
    }
    unsigned* largest = counts;
    for (unsigned* next = counts + 1; next < counts + size; next++) {
        if (*next > *largest) {
            largest = next;
        }
    }
    return largest;
}
