#include <fstream>
#include <iostream>
#include <string>

using namespace std;

// TODO: a struct for a date, and a struct for a book.

// TODO: the prototypes of your functions.

int main(int argc, char* argv[])
{
    // TODO: read the file that the command line names, ask for the date, and list what is overdue.
    return 0;
}

// [is_before]
// TODO: a function that takes one date and another date, and returns whether the first is earlier.

// [read_books]
// TODO: a function that takes a file's name, an array of books and its size. It reads the books
// into the array, and returns how many it read.

// [write_overdue]
// TODO: a function that takes the books, how many there are and today's date. It writes the titles
// of the overdue books to overdue.txt, and returns how many it wrote.
