# Wrong programs, made from the solution, that the tests must catch: two for each function, and one in main.
format: 1
mistakes:
  - {what: it overwrites a count before it saves it, blame: swap_counts.behavior, in: swap_counts, from: "*second = saved", to: "*second = *first"}
  - {what: it copies the pointer and not the count, blame: swap_counts.behavior, in: swap_counts, from: "*first = *second", to: "first = second"}

  - {what: it expects an unsigned difference to go below 0, blame: take_away.behavior, in: take_away, from: "*count < amount", to: "*count - amount < 0"}
  - {what: it follows a null pointer, blame: take_away.behavior, in: take_away, from: "count == nullptr || "}

  - {what: it compares the addresses, blame: find_largest.behavior, in: find_largest, from: "*next > *largest", to: "next > largest"}
  - {what: it looks past the last count, blame: find_largest.behavior, in: find_largest, from: "next < counts", to: "next <= counts"}

  - {what: main takes from the second bin, blame: game.enough, in: main, from: "take_away(&counts[0]", to: "take_away(&counts[1]"}
