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
    int items;
    int sum;
    int note;
};

int average(const Till& till);

#endif
