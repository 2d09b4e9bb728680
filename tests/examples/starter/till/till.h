#ifndef TILL_H
#define TILL_H

class Till
{
   public:
    Till();
    void add(int price);
    int count() const;
    int total() const;
    void set_note(int number);
    int get_note() const;

   private:
    // TODO: choose the data members.
};

int average(const Till& till);

#endif
