#include <fstream>
#include <iostream>
#include <string>

using namespace std;

struct Date {
    int month;
    int day;
};

struct Book {
    string title;
    Date due;
};

bool is_before(const Date& first, const Date& second);
int read_books(const string& file_name, Book books[], int room);
int write_overdue(const Book books[], int count, const Date& today);

int main(int argc, char* argv[])
{
    if (argc != 2) {
        cout << "Usage: library FILE" << endl;
        return 1;
    }
    const int ROOM = 10;
    Book books[ROOM];
    const int count = read_books(argv[1], books, ROOM);
    if (count < 0) {
        cout << "Cannot open " << argv[1] << "." << endl;
        return 1;
    }

    Date today = {0, 0};
    cout << "Today's month and day: ";
    cin >> today.month >> today.day;
    const int overdue = write_overdue(books, count, today);
    cout << "Overdue books: " << overdue << " of " << count << endl;
    return 0;
}

// [is_before]
bool is_before(const Date& first, const Date& second)
{
    if (first.month != second.month) {
        return first.month < second.month;
    }
    return first.day < second.day;
}

// [read_books]
int read_books(const string& file_name, Book books[], int room)
{
    ifstream file(file_name);
    if (!file) {
        return -1;
    }
    int count = 0;
    Book book;
    while (count < room && file >> book.due.month >> book.due.day) {
        getline(file >> ws, book.title);
        books[count] = book;
        count++;
    }
    return count;
}

// [write_overdue]
int write_overdue(const Book books[], int count, const Date& today)
{
    ofstream file("overdue.txt");
    int overdue = 0;
    for (int i = 0; i < count; i++) {
        if (is_before(books[i].due, today)) {
            file << books[i].title << endl;
            overdue++;
        }
    }
    return overdue;
}
