#include <iostream>

using namespace std;

// TODO: the prototype of your function.

int main()
{
    return 0;
}

// [twice]
// TODO: a function that takes a number, and returns twice that.
