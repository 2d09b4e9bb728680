// Faults that show as a difference between the screen and the expected one.
// model/catalog.h says what each part of a record means.

TOPIC("Reading")

FAULT(kExtraRead, "extra-read",
      .sentence = "`{function}` reads at least one value too many here.",
      .special = {WHEN(finding.facts.function.empty(),
                       "The program reads at least one value too many here.")},
      .traits = kUnwantedRead,
      .example = with_functions({"cin >> count;", "cin >> count >> count;"}))
FAULT(kMissingRead, "missing-read",
      .sentence = "The program should read input here, but it does not.",
      .example = with_functions({"cin >> count;", "count = 2;"}))
FAULT(kFailedRead, "failed-read",
      .sentence = "The read at line {line} fails: it does not get all of its values, and leaves "
                  "{actual_text} unread.",
      .special = {WHEN(finding.facts.actual_text.text.empty(),
                       "The read at line {line} fails: it does not get all of its values.")},
      .note = "what is typed is not what a read asks for",
      .traits = kOneForEachLine,
      .hint = "What does this read ask for? Compare that with what was typed, character by character.",
      .example = tested_by("EarlyLabs.AReadThatFailsIsNamed"))
FAULT(kReadOverflows, "read-overflows",
      .sentence = "The read at line {line} is given {actual_text}, which does not fit in the type "
                  "that it reads.",
      .note = "a typed number is too large",
      .traits = kOneForEachLine,
      .hint = "An `int` holds about 9 digits, and a `long` about 18. How many can the input have? "
              "Must it be kept as one number?",
      .example = tested_by("EarlyLabs.ANumberThatDoesNotFitIsNamedAtItsRead"))
FAULT(kReadBeforePrompt, "read-before-prompt",
      .sentence = "The program reads input before it has printed this.",
      .traits = kUnwantedRead,
      .example = with_functions({
          "cout << \"Which box? \";\n    cin >> box;",
          "cin >> box;\n    cout << \"Which box? \";"}))
FAULT(kReadAfterEnd, "read-after-end",
      .sentence = "The game is over, but the program waits for more input. It should end here, "
                  "with no pause or question.",
      .traits = kUnwantedRead,
      .example = with_functions({"    delete[] boxes;", "    cin >> size;\n    delete[] boxes;"}))

TOPIC("A whole line")

FAULT(kWrongLine, "wrong-line",
      .sentence = "Your program prints a different line here from the one that the handout asks for.",
      .special = {WHEN(!finding.facts.other_quote.empty(),
                       "Your program prints a different line here from the one that the handout "
                       "asks for. If it is meant as the same message, it lacks the number {other_quote}.")},
      .traits = kWholeLine,
      .example = with_functions({"\"You won in \" << turns << \" turns.\"", "\"Finished.\""}))
FAULT(kExtraNumber, "extra-number",
      .sentence = "Your line has a {quote} that the expected line does not have. A message in your "
                  "own words may show no other number.",
      .note = "in a line of the student's own words",
      .traits = kWholeLine | kOneForEachLine,
      .example = with_functions({"cout << \"You won in \" << turns << \" turns.\" << endl;",
                                 "cout << \"Well done: \" << turns << \" of \" << turns + 70 << endl; //!"}))
FAULT(kExtraText, "extra-text",
      .sentence = "Your program prints more than the handout has at this point.",
      .special = {WHEN(!finding.facts.expected_text.text.empty(),
                       "The program should read input next, but prints this instead.")},
      .traits = kWholeLine,
      .example = with_functions({
          "    announce(turns);", "    announce(turns);\n    announce(turns);"}))
FAULT(kExtraLine, "extra-line",
      .sentence = "This line does not belong here.",
      .special = {WHEN(finding.facts.line > 0,
                       "Line {line} prints `{quote}`, which does not belong here.")},
      .note = "a remark of the student's own",
      .traits = kWholeLine | kSaysEnough,
      .hint = "Does the handout ask for this text, at this point? The checker compares all that you "
              "print, and that includes prompts and lines for debugging.",
      .example = all_in_main({
          "    int count = 0;",
          "    cout << \"Nice weather today.\" << endl; //!\n    int count = 0;"}))
FAULT(kOutputStops, "output-stops",
      .sentence = "Your program should print the expected line next, but does not.",
      .traits = kWholeLine,
      .example = with_functions({"cout << \"You won in \" << turns << \" turns.\" << endl;", ""}))
FAULT(kMissingLine, "missing-line",
      .sentence = "Your program leaves out the expected line, and goes on with a later one.",
      .traits = kWholeLine,
      .example = all_in_main({"cout << \"The tickets cost \" << cost << endl;", ""}))
FAULT(kExtraEmptyLine, "extra-empty-line",
      .sentence = "There is an empty line here that does not belong.",
      .special = {WHEN(!finding.facts.expected_text.text.empty(),
                       "Your program prints an empty line where the expected line belongs.")},
      .traits = kWholeLine,
      .example = with_functions({"cout << endl;", "cout << endl << endl;"}))
FAULT(kMissingEmptyLine, "missing-empty-line",
      .sentence = "An empty line is missing here.",
      .traits = kWholeLine,
      .example = with_functions({"cout << endl;", ""}))
FAULT(kPrintsToCerr, "prints-to-cerr",
      .sentence = "`{quote}` goes to `cerr`. Everything must go to `cout`, warnings too.",
      .example = with_functions({"cout << \"That was", "cerr << \"That was"}))

TOPIC("Part of a line")

// For a part that may be changed, missing or extra.
#define SAYS_WHAT_DIFFERS                                                          \
  .sentence = "Your output has {actual_text} where {expected_text} {belongs}.",    \
  .special = {WHEN(finding.facts.actual_text.text.empty(),                         \
                   "Your output lacks {expected_text}{at_the_end}."),              \
              WHEN(finding.facts.expected_text.text.empty(),                       \
                   "Your output has {actual_text}{too_many}{at_the_end}.")}

FAULT(kWrongNumber, "wrong-number",
      .sentence = "Your output has {actual_text} where {expected_text} {belongs}.",
      .traits = kMayBeComputed,
      .example = with_functions({"<< turns <<", "<< turns + 1 <<"}))
FAULT(kWrongCapitals, "wrong-capitals",
      .sentence = "Your output has {actual_text} where {expected_text} {belongs}: look at the "
                  "capitals.",
      .example = with_functions({
          "\"That was the last item.\" << endl;", "\"That was the Last item.\" << endl; //!"}))
FAULT(kWrongSpacing, "wrong-spacing",
      SAYS_WHAT_DIFFERS,
      .traits = kMayBeComputed,
      .example = with_functions({
          "\"That was the last item.\" << endl;", "\"That was  the last item.\" << endl; //!"}))
FAULT(kMissingEndSpace, "missing-end-space",
      .sentence = "Your output lacks {expected_text}{at_the_end}.",
      .example = with_functions({"\"Which box? \";", "\"Which box?\"; //!"}))
FAULT(kExtraEndSpace, "extra-end-space",
      .sentence = "Your output has {actual_text}{too_many}{at_the_end}.",
      .example = with_functions({
          "\"That was the last item.\" << endl;", "\"That was the last item. \" << endl; //!"}))
FAULT(kWrongLineBreak, "wrong-line-break",
      SAYS_WHAT_DIFFERS,
      .example = with_functions({"\"Which box? \";", "\"Which box?\\n\"; //!"}))
FAULT(kWrongText, "wrong-text",
      SAYS_WHAT_DIFFERS,
      .note = "any other change",
      .example = with_functions({
          "\"That was the last item.\" << endl;", "\"That was the last itme.\" << endl; //!"}))
FAULT(kSeveralDifferences, "several-differences",
      .sentence = "Your output has {actual_text} where {expected_text} {belongs}, and differs further "
                  "on too.",
      .example = with_functions({
          "\"That was the last item.\" << endl;", "\"This was the last thing.\" << endl; //!"}))
FAULT(kLookalikeCharacter, "lookalike-character",
      .sentence = "Your output has {actual_text}, the character {character}, where {expected_text} "
                  "{belongs}. It may have been pasted in: type it again.",
      .example = with_functions({"the last item.", "the\u00A0last item."}))
FAULT(kSlashN, "slash-n",
      .sentence = "Your output has `/n` where it should end. A line break is written with a "
                  "backslash, as `\\n`.",
      .traits = kSaysEnough,
      .example = with_functions({
          "\"That was the last item.\" << endl;", "\"That was the last item./n\"; //!"}))

#undef SAYS_WHAT_DIFFERS

TOPIC("Other words that change the play")

FAULT(kOppositeMeaning, "opposite-meaning",
      .sentence = "Your output says {actual_text} where {expected_text} {belongs}, which means the "
                  "opposite.",
      .example = with_functions({"You won", "You lost"}))
FAULT(kSameWordsTwice, "same-words-twice",
      .sentence = "Your program prints these same words in two cases that need different ones, so "
                  "a player cannot tell which is meant.",
      .note = "for two messages that must differ",
      .example = all_in_main({
          "Enjoy the ride.", "Goodbye now.",
          "Come back another day.", "Goodbye now."}))
FAULT(kOwnWords, "own-words",
      .sentence = "Your program's messages are not in the handout, so the checker cannot tell "
                  "whether all of its answers are right. Print only what the handout shows, word for word.",
      .note = "no message is the handout's",
      .traits = kOneForEachName,
      .example = all_in_main({
          "Welcome to the shop.", "Hello!",
          "\"Your credit is \" << CREDIT", "\"Purse\"",
          "How many tickets?", "Order:",
          "\"The tickets cost \" << cost", "\"Done\"",
          "Enjoy the ride.", "Have fun",
          "Come back another day.", "No",
          "ofstream(\"receipt.txt\") << \"Paid \"", "cout << \"Sum \""}))

TOPIC("Files")

FAULT(kOpensFile, "opens-file",
      .sentence = "Your program tries to open the file `{file}`. It is given no files, here or "
                  "when it is graded, so leave that out.",
      .traits = kOneForEachName,
      .example = with_functions({
          "cout << endl;", "if (fopen(\"scores.txt\", \"r\")) cout << endl; //!"}))
FAULT(kOpensOtherFile, "opens-other-file",
      .sentence = "Your program tries to open the file `{file}`, but the only files that this "
                  "assignment has are {names}. Check the spelling, and leave out any folder.",
      .traits = kOneForEachName,
      .example = all_in_main({
          "ifstream(\"price.txt\") >> price;", "ifstream(\"prices.txt\") >> price; //!"}))
FAULT(kWritesGivenFile, "writes-given-file",
      .sentence = "Your program opens `{file}` for writing, which would change or empty it. It "
                  "should only read that file.",
      .traits = kOneForEachName,
      .example = all_in_main({"ofstream(\"receipt.txt\")", "ofstream(\"price.txt\")"}))
FAULT(kFileNotWritten, "file-not-written",
      .sentence = "The program should have written the file `{file}`, but it never opened it for "
                  "writing.",
      .example = all_in_main({"ofstream(\"receipt.txt\") << \"Paid \" << cost << endl;", ""}))
FAULT(kExtraFile, "extra-file",
      .sentence = "The program opens the file `{file}` for writing, which it should not do here.",
      .example = all_in_main({
          "day.\" << endl;", "day.\" << endl;\nofstream(\"refund.txt\") << cost << endl;"}))
FAULT(kOtherFileWritten, "other-file-written",
      .sentence = "The program should have written the file `{file}` here, and wrote "
                  "`{other_file}`.",
      .example = all_in_main({"receipt.txt", "refund.txt"}))
FAULT(kRedirects, "redirects",
      .sentence = "{your_code} uses `freopen` to take the keyboard or the screen away. Remove "
                  "that call.",
      .traits = kOneForEachName,
      .example = with_functions({
          "    return sum;", "    freopen(\"in.txt\", \"r\", stdin);\n    return sum;"}))
FAULT(kClosesOutput, "closes-output",
      .sentence = "Your program closes `stdout`, so it prints nothing from then on. Remove the "
                  "`fclose`.",
      .traits = kOneForEachName,
      .example = with_functions({
          "    fill_all(boxes, size);", "    fill_all(boxes, size);\n    fclose(stdout); //!"}))
