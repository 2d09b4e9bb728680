# handouts/reference.md explains every key. Run `coursekit verify discs` after any edit.
format: 1
title: Discs, a game of NIM
folder: hw5
total_points: 100

stages:
  - The number of pegs
  - The discs on each peg
  - Drawing the pegs
  - Statistics
  - Noticing the end
  - Reading a move
  - Finishing a turn
  - Whole games
  - Style rules

functions:
  - id: read_peg_count
    stage: 1
    returns: int
    parameters: [int max_pegs]
    takes: [the most pegs allowed]
    inputs:
      max_pegs: [1..3, 20, 30]
      typing: [-999, -1..max_pegs + 2, "010", 100, 999, 65537]
    points: {signature: 1, behavior: 2, output: 1}
  - id: read_peg_discs
    stage: 2
    returns: void
    parameters: [int& discs, int index, int max_discs]
    takes: [one peg's entry in the array, that peg's number, the most discs allowed]
    inputs:
      index: 0..19
      max_discs: [1..3, 10, 15]
      typing: [-999, -1..max_discs + 2, "010", 100, 999, 65537]
    points: {signature: 1, behavior: 2, output: 1}
  - id: read_all_discs
    stage: 2
    returns: void
    parameters: ["int[] pegs", int size, int max_discs]
    takes: [the array, its size, the most discs allowed]
    calls: [read_peg_discs]
    inputs:
      size: 1..20
      pegs: {length: size}
      max_discs: [1..3, 10]
      typing: [-1..max_discs + 2, 65537]
    points: {signature: 1, behavior: 2, output: 0.5}
  - id: draw_row
    stage: 3
    returns: void
    parameters: [int index, int discs, int total]
    takes: [a peg's number, its discs, the discs on all pegs together]
    inputs:
      index: 0..19
      discs: 0..10
      total: discs..discs + 190
      where: total > 0
    points: {signature: 0.5, behavior: 2, output: 1}
  - id: draw_pegs
    stage: 3
    returns: void
    parameters: ["const int[] pegs", int size]
    takes: [the array, its size]
    calls: [draw_row]
    owns_empty_lines: true
    inputs:
      size: 1..20
      pegs: {length: size, each: 0..10}
      where: sum(pegs) > 0
    points: {signature: 1, behavior: 2, output: 1}
  - id: show_smallest
    stage: 4
    returns: void
    parameters: ["const int[] pegs", int size]
    takes: [the array, its size]
    inputs:
      size: 1..20
      pegs: {length: size, each: 0..10}
      where: sum(pegs) > 0
    points: {signature: 1, behavior: 3, output: 1}
  - id: show_largest
    stage: 4
    returns: void
    parameters: ["const int[] pegs", int size]
    takes: [the array, its size]
    inputs:
      size: 1..20
      pegs: {length: size, each: 0..10}
      where: sum(pegs) > 0
    points: {signature: 0.5, behavior: 2, output: 1}
  - id: show_average
    stage: 4
    returns: void
    parameters: ["const int[] pegs", int size]
    takes: [the array, its size]
    inputs:
      size: 1..20
      pegs: {length: size, each: 0..10}
      where: sum(pegs) > 0
    points: {signature: 0.5, behavior: 2, output: 1}
  - id: show_statistics
    stage: 4
    returns: void
    parameters: ["const int[] pegs", int size]
    takes: [the array, its size]
    calls: [show_smallest, show_largest, show_average]
    inputs:
      size: 1..20
      pegs: {length: size, each: 0..10}
      where: sum(pegs) > 0
    points: {signature: 1, behavior: 1, output: 0.5}
  - id: all_empty
    stage: 5
    returns: bool
    parameters: ["const int[] pegs", int size]
    takes: [the array, its size]
    inputs:
      size: 1..20
      pegs: {length: size, each: 0..10}
    points: {signature: 1, behavior: 2, output: 0}
  - id: ask_peg
    stage: 6
    returns: int
    parameters: [int player]
    takes: [the player]
    inputs:
      player: 1..2
      typing: [-1000000002, -999, -2..22, "010", 999, 65537]
    points: {signature: 0.5, behavior: 1, output: 0.5}
  - id: check_peg_range
    stage: 6
    returns: void
    parameters: [int player, int& peg, int size]
    takes: [the player, the chosen peg, the size]
    calls: [ask_peg]
    inputs:
      player: 1..2
      size: 1..20
      peg: [-2..size + 1, 65537]
      typing: 0..size - 1
    points: {signature: 1, behavior: 2, output: 0.5}
  - id: check_peg_has_discs
    stage: 6
    returns: void
    parameters: ["const int[] pegs", int player, int& peg]
    takes: [the array, the player, the chosen peg]
    calls: [ask_peg]
    inputs:
      size: 1..20
      pegs: {length: size, each: 0..10}
      player: 1..2
      peg: 0..size - 1
      where: sum(pegs) > 0
      typing: 0..size - 1
    points: {signature: 1, behavior: 2, output: 0.5}
  - id: ask_discs
    stage: 6
    returns: int
    parameters: [int discs_on_peg, int peg]
    takes: [the discs on the chosen peg, that peg's number]
    inputs:
      discs_on_peg: 1..10
      peg: 0..19
      typing: [-1000000002, -999, -2..12, "010", 999, 65537]
    points: {signature: 0.5, behavior: 1, output: 0.5}
  - id: read_move
    stage: 6
    returns: void
    parameters: ["const int[] pegs", int size, int player, int& peg, int& discs]
    takes: [the array, its size, the player, the chosen peg, the discs to remove]
    calls: [ask_peg, check_peg_range, check_peg_has_discs, ask_discs]
    inputs:
      size: 1..20
      pegs: {length: size, each: 0..10}
      player: 1..2
      where: sum(pegs) > 0
      typing: [-2..22, 65537]
    points: {signature: 1, behavior: 4, output: 1}
  - id: remove_discs
    stage: 7
    returns: void
    parameters: ["int[] pegs", int peg, int discs]
    takes: [the array, a peg's number, how many discs to remove]
    inputs:
      size: 1..20
      pegs: {length: size, each: 0..10}
      peg: 0..size - 1
      discs: 1..pegs[peg]
    points: {signature: 1, behavior: 2, output: 0}
  - id: announce_winner
    stage: 7
    returns: void
    parameters: [int player]
    takes: [the current player]
    points: {signature: 0.5, behavior: 1.5, output: 1}
  - id: switch_player
    stage: 7
    returns: void
    parameters: [int& player]
    takes: [the player]
    points: {signature: 1, behavior: 1.5, output: 0}

main_calls: [read_peg_count, read_all_discs, draw_pegs, show_statistics, all_empty, read_move,
             remove_discs, announce_winner, switch_player]

games:
  - id: setting_up
    title: the game is set up, refusing bad counts
    stage: 8
    points: 2
    runs: [0 21 3 0 11 3 1 8]
  - id: one_peg
    title: either player can win a game on one peg
    stage: 8
    points: 2
    runs: [1 1 0 1, 1 5 0 3 0 2]
  - id: taking_turns
    title: the players take turns until every peg is empty
    stage: 8
    points: 2
    runs: [3 3 1 8 2 5 1 1 0 3 2 2 2 1, 2 2 2 0 2 1 2]
  - id: bad_pegs
    title: pegs that are empty or do not exist are refused
    stage: 8
    points: 2
    about_refusing: true
    runs: ["3 3 1 8 | -1 3 1 1 1 3 1 0 3"]
  - id: bad_discs
    title: too few or too many discs are refused
    stage: 8
    points: 2
    about_refusing: true
    runs: ["2 4 6 | 1 0 7 -1 2"]
  - id: twenty_pegs
    title: the largest game lines up
    stage: 8
    points: 2
    runs: [20 10 1 1 2 3 4 5 6 7 8 9 10 2 3 4 5 6 7 8 9 19 4 11 3]

exact_text: {stage: 8, points: 6}

# The odd ones catch a program that keeps an answer in a small type or buffer, compares it as text,
# reads it as octal, or uses 999 to mean something else.
answers: [-1000000002, -65535, -999, -99, -3..10, "010", 11..22, 99, 100, 257, 999, 65537, 1000000001]
refusals: must be positive|Invalid peg|has zero discs|Can only remove

# A message in other words is only a slip, unless it swaps one of these for its opposite.
opposites:
  - words: wins win winner won winning victory victorious
    against: loses lose loser lost losing defeat defeated
  - words: smallest fewest least lowest minimum min shortest
    against: largest most greatest highest maximum max biggest tallest

rules:
  - id: header
    stage: 9
    points: 2
    fields:
      - File|Filename|File name|Program
      - Created by|Author|Authors|Name|Written by|Student|Programmer
      - Creation Date|Created|Created on|Date created|Date|Since
      - Last Modified|Modified|Last modified on|Date modified|Modification date|Last modified date|Last modification date|Updated|Last updated|Last edited|Last changed|Revised|Version
      - Synopsis|Description|Purpose|Summary|Brief|Details
  - {id: prototypes, stage: 9, points: 2}
  - {id: function_comments, stage: 9, points: 2}
  - {id: parameter_comments, stage: 9, points: 1}
  - {id: variable_comments, stage: 9, points: 2}
  - {id: no_globals, stage: 9, points: 2}
  - {id: main_variables, stage: 9, points: 1, constants: [20, 10], variable_for: switch_player}
  - {id: frees_array, stage: 9, points: 1}
  - {id: calls, stage: 9, points: 2}
  - {id: const_parameters, stage: 9, points: 1}
  - {id: setw, stage: 9, points: 1, function: draw_row}
  - {id: indentation, stage: 9, points: 2}
  - {id: template_kept, stage: 9, points: 1}

# The first hint that fits a fault is shown. Each names the codes that it was written for, since no
# hint is better than one about another mistake.
hints:
  - code: passed-by-value
    ask: Which way of passing lets a function change its caller's variable?
  - code: array-not-const
    ask: Which word promises that a function leaves an array alone? Do its helpers promise it too?
  - code: starts-unset
    ask: Where should this variable get its value, before the first time that it is used?
  - code: read-before-prompt
    check: behavior
    ask: Does your code print the prompt before it reads the answer?
  - code: [endless-loop, endless-output]
    ask: What must become false for this loop to end? Does anything inside the loop change it?

  - check: read_move.behavior
    test: EmptyPegThenOne|BothKindsOfPeg
    code: outside-array
    ask: After an empty peg the player types a new one. Has anything checked that it exists before
      you look at its discs?
  - check: read_move.behavior
    test: PegsThatDoNotExist
    code: outside-array
    ask: Do you look at a peg's discs before you know that the peg exists?
  - check: read_move.behavior
    test: TooFewDiscs
    code: output-stops
    actual: ^$
    lesson: validation-loops
    ask: What happens to the peg if a player removes 0 discs, or a negative number? Is every new
      answer checked again?
  - check: read_move.behavior
    test: Refuses
    code: output-stops
    lesson: validation-loops
    ask: Is every new answer checked again, in every way, however often it is wrong?
  - check: check_peg_has_discs.behavior
    test: AsksOnlyOnce
    code: [outside-array, extra-text]
    ask: This function is not told the size. If it looks at the new answer, how can it know that
      the peg exists?
  - check: check_peg_.*behavior
    test: AsksAgain
    code: [wrong-value-left, extra-read, extra-text]
    lesson: references
    ask: The player has typed a new peg. Where does that answer go?
  - check: check_peg_range.behavior
    code: [output-stops, extra-text]
    expected: ^$|^Invalid
    lesson: array-bounds
    ask: With 3 pegs, which numbers are pegs?
  - check: (read_all_discs|draw_pegs|show_\w+|all_empty|remove_discs).behavior
    code: outside-array
    ask: In an array of n elements, what are the first and the last index?

  - check: read_peg_count.behavior
    test: RefusesTooMany
    code: output-stops
    lesson: validation-loops
    ask: There are two ways for a count to be wrong. Does your code test for both?
  - check: read_peg_.*behavior
    test: Refuses
    code: output-stops
    lesson: validation-loops
    ask: Which answers are not allowed, and what should happen after one?
  - check: (read_all_discs|draw_pegs).behavior
    code: extra-text
    lesson: array-bounds
    ask: In an array of n elements, what are the first and the last index?
  - check: behavior
    test: UsesTheMaximum
    code: [output-stops, extra-text, wrong-number]
    ask: Does the limit come from the parameter, both in the condition and in the message?
  - check: behavior
    test: KeepsAsking
    code: output-stops
    lesson: validation-loops
    ask: What happens when the second answer is wrong too?
  - check: behavior
    test: AcceptsBothLimits
    code: extra-text
    lesson: validation-loops
    ask: Are 1 and the maximum themselves allowed?

  - check: show_smallest.behavior
    test: EmptyPegs
    code: [several-differences, wrong-number, wrong-text, output-stops, missing-line]
    actual: ^$|with 0
    ask: Should a peg with no discs count as the smallest? What if the first peg is the empty one?
  - check: show_(smallest|largest).behavior
    test: ListsEveryTie
    code: [output-stops, missing-line]
    ask: When several pegs tie, how many lines should there be? Can you print before you have seen
      every peg?
  - check: show_average.behavior
    test: EmptyPegs
    code: wrong-number
    ask: Which pegs should you divide by, all of them or those with discs?
  - check: show_average.behavior
    test: KeepsTheFraction
    code: wrong-number
    actual: 'is \d+(\.0+)? discs'
    lesson: integer-division
    ask: &division How does your code get this number? Can each step on the way keep a fraction?
  - check: draw_row.behavior
    code: wrong-number
    expected: '\(27\.273'
    actual: '^Peg +2: %%% +\((27|0)(\.0+)?%'
    lesson: integer-division
    ask: *division
  - check: output|exact_text
    actual: 'is \d+\.\d{3} '
    lesson: manipulators
    ask: The average needs 2 decimals. What decides how many it gets here? A precision stays set
      until something changes it.
  - check: draw_row.output|exact_text
    actual: '\(\d+\.\d{2}%'
    lesson: manipulators
    ask: A row needs 3 decimals. What decides how many it gets here? A precision stays set until
      something changes it.
  - check: output|exact_text
    actual: '^Peg \d :'
    lesson: manipulators
    ask: On which side is the peg's number padded, and what decides that? A `left` stays set until
      something changes it.
  - check: (draw_row|show_average).output
    code: wrong-number
    lesson: manipulators
    ask: Does a precision count decimals, or all the digits? Which manipulator decides that?
  - check: draw_row.output
    code: wrong-spacing
    lesson: manipulators
    ask: '`setw` pads only the very next item, and counts the item itself. How wide is each column?'
  - check: announce_winner.behavior
    code: [wrong-number, opposite-meaning]
    ask: The current player has just taken the last disc. In this game, who has won?
  - check: switch_player.behavior
    code: wrong-value-left
    actual: as [12]$
    ask: For each player in turn, which of your lines run, and what does each of them do?
  - check: all_empty.behavior
    code: wrong-result
    ask: How many pegs must you see before you can answer yes? And before you can answer no?

  - code: missing-end-space
    ask: Every prompt ends with a space. What is just inside your closing quote?
  - code: extra-end-space
    expected: \n$
    ask: Only prompts end with a space. What is just inside your closing quote?
  - check: output|exact_text
    code: [extra-empty-line, missing-empty-line]
    ask: Where does the handout's sample run have empty lines, and which code of yours prints each?
  - check: output|exact_text
    code: [wrong-text, wrong-line, wrong-capitals, wrong-spacing, several-differences]
    ask: Have you compared your text with the handout's, character by character, at the ^?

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
