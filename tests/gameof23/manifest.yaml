# handouts/reference.md explains every key. Run `coursekit verify gameof23` after any edit.
format: 1
title: The game of 23
folder: lab4
total_points: 100
functions_optional: true

stages:
  - Valid moves
  - The human's move
  - The computer's move
  - Showing a move
  - Whole games
  - Style rules

functions:
  - id: is_valid_move
    stage: 1
    returns: bool
    parameters: [int move, int pile]
    inputs:
      move: [-1..24, 65537]
      pile: [1..4, 7, 11, 15, 19, 23]
  - id: read_human_move
    stage: 2
    returns: int
    parameters: [int pile]
    inputs:
      pile: [1, 3, 7, 11, 15, 19, 23]
      typing: [-1000000002, -1..2, "02", 3..24, 65537]
  - id: computer_move
    stage: 3
    returns: int
    parameters: [int pile, int human_move]
    inputs:
      round: 0..5
      human_move: 1..3
      pile: 4 * round + 3 - human_move
      where: pile > 0
  - id: show_move
    stage: 4
    returns: void
    parameters: [string who, int move, int pile]
    inputs:
      who: [Human, Computer]
      move: 1..3
      pile: 0..23 - move

# The human can meet piles of 23, 19, 15, 11, 7, 3 and 1. These runs make every move at each.
games:
  - id: opening
    title: the game opens and asks for a move
    stage: 5
    points: 5
    runs: [""]
  - id: computer_makes_four
    title: with more than 4 left, the computer takes 4 minus the human's move
    stage: 5
    points: 15
    runs: ["| 1 1 1 1 1 |", "| 2 2 2 2 2 |", "| 3 3 3 3 |", "| 3 2 1 3 |"]
  - id: less_than_one
    title: a move below 1 is refused
    stage: 5
    points: 5
    about_refusing: true
    runs: ["| 0 1", "| -2 3"]
  - id: more_than_three
    title: a move above 3 is refused
    stage: 5
    points: 5
    about_refusing: true
    runs: ["| 4 3", "| 30 2"]
  - id: asks_until_valid
    title: every new answer is checked again
    stage: 5
    points: 5
    about_refusing: true
    runs: ["| 0 4 -1 7 2"]
  - id: computer_leaves_one
    title: with 2 to 4 left, the computer leaves 1
    stage: 5
    points: 10
    runs: ["3 3 3 3 | 3 |", "1 1 1 1 1 | 1 |"]
  - id: computer_loses
    title: with 1 left, the computer takes it and loses
    stage: 5
    points: 5
    runs: ["2 2 2 2 2 | 2"]
  - id: human_takes_the_last
    title: the human takes the last toothpick and loses
    stage: 5
    points: 5
    runs: ["1 1 1 1 1 1 | 1"]
  - id: human_takes_the_last_three
    title: the human takes the last three and loses
    stage: 5
    points: 5
    runs: ["2 2 2 2 2 | 3"]
  - id: more_than_left
    title: a move above the pile is refused
    stage: 5
    points: 5
    about_refusing: true
    runs: ["1 1 1 1 1 1 | 2 4 0 3 1"]

exact_text: {stage: 5, points: 15}

# The odd ones catch a program that keeps an answer in a small type or buffer, compares it as text,
# reads it as octal, or uses 999 to mean something else.
answers: [-1000000002, -65535, -999, -99, -3..2, "02", 3..8, "08", 9..24, 99, 100, 257, 999, 65537, 1000000001]
refusals: Try again

# A message in other words is only a slip, unless it swaps one of these for its opposite.
opposites:
  - words: wins win winner won winning victory victorious beat beats
    against: loses lose loser lost losing defeat defeated
  - words: human you your player user
    against: computer i my cpu bot machine
  - words: more many above over greater exceed high large big
    against: less few fewer below under low small
  - words: cannot no not never
    against: must

rules:
  # After a first move of 1, a game that still starts from 23 shows 22.
  - {id: named_constant, stage: 6, points: 4, value: 23, change_to: 27, typing: [1], stale: 22}
  - {id: indentation, stage: 6, points: 4}
  - {id: comments, stage: 6, points: 4}
  - {id: blank_lines, stage: 6, points: 4, longest: 25}
  - {id: names, stage: 6, points: 4}

# The first hint that fits a fault is shown. Each names the codes that it was written for, since no
# hint is better than one about another mistake.
hints:
  - code: starts-unset
    ask: Where should this variable get its value, before the first time that it is used?
  - code: read-before-prompt
    check: opening|read_human_move
    expected: turn
    ask: Does your code print the prompt before it reads the answer?
  - code: [endless-loop, endless-output]
    ask: What must become false for this loop to end? Does anything inside the loop change it?
  - check: behavior|game
    actual: Cannot.*Cannot
    ask: Two warnings were printed at once. What makes a chain of `if`s choose only one?
  - check: asks_until_valid|read_human_move.behavior
    test: ^$|KeepsAsking
    expected: ^Cannot
    actual: ^$|^Human's move
    lesson: validation-loops
    ask: What happens when the second answer is wrong too?
  - check: more_than_left|read_human_move.behavior
    expected: ^Cannot
    actual: ^Cannot
    code: [wrong-text, several-differences]
    ask: Which is the first of the handout's warnings that fits this answer? Which of your lines runs for it?
  - check: more_than_left
    expected: what's left
    actual: ^Human's move
    lesson: validation-loops
    ask: Is the move checked against the pile too?
  - check: is_valid_move.behavior
    code: wrong-result
    lesson: validation-loops
    ask: Which moves does your condition let through? Try the move above by hand. Which of your comparisons is true for it, and what does that make the whole?
  - check: less_than_one|more_than_three
    expected: ^Cannot
    actual: ^Human's move
    lesson: validation-loops
    ask: The move above should be refused. Does anything test it before it is made? If so, work that test out by hand for this move.
  - check: computer_leaves_one|human_takes|computer_loses
    code: loop-ends-early
    ask: With a few toothpicks left, or just one, is the game over yet?
  - check: computer_leaves_one|computer_move.behavior
    test: ^$|LeavesOne
    code: [wrong-number, wrong-result, wrong-assignment]
    expected: ^Computer's move|^it
    ask: With 4, 3 or 2 left, which of the computer's rules applies, and how many does it take?
  - check: computer_makes_four|computer_move.behavior
    test: ^$|EarlyRound
    code: [wrong-number, wrong-result]
    expected: ^Computer's move|^it
    ask: What should the human's move and the computer's add up to? Which rule applies to this pile?
  - check: human_takes
    code: [wrong-line, extra-text, output-stops]
    expected: ^$|loses
    ask: When the human empties the pile, what should be printed? Should the computer still move?
  - check: computer_loses|computer_move.behavior
    test: ^$|TakesTheLast
    code: [wrong-number, wrong-result, wrong-line, output-stops]
    ask: With one toothpick left, what must the computer do, and who has lost then?
  - check: show_move.behavior
    code: [extra-text, output-stops, wrong-line]
    ask: Which lines does every move print, and which only the last move?
  - code: extra-end-space
    ask: Here even the prompts end without a space. What is just inside your closing quote?
  - code: wrong-line-break
    ask: Where does this line end in the handout? Here a prompt has no line break, and every other message has one.
  - check: output|exact_text
    code: [wrong-text, wrong-line, wrong-capitals, wrong-spacing, several-differences]
    ask: Have you compared your text with the handout's, character by character, at the ^?
  - code: [named-constant-missing, named-constant-unused]
    ask: If the pile were to start at another size, how many lines would you have to edit?

rubric:
  - id: names
    title: Names
    levels:
      - {costs: 0, remark: Your names say what each thing is for.}
      - {costs: 1, remark: Some of your names do not say what the thing is for.}
      - {costs: 3, remark: Most of your names do not say what the thing is for.}
  - id: comments
    title: Comments
    levels:
      - {costs: 0, remark: Your comments help a reader.}
      - {costs: 1, remark: Some of your comments only repeat the code.}
      - {costs: 3, remark: Most of your comments tell a reader nothing new.}
