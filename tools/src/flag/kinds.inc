// Every kind of flag: FLAG(kind, name, hold, what the kit found, what to do about it).
// Grade folders store the names, so a released one never changes.

// A flag that an earlier release stored as a sentence.
FLAG(kOther, "other", kNever,
     "{0}",
     "Look at the submission, and settle this if its score is right.")

// Which of the files that a student handed in is their program.
FLAG(kSeveralPrograms, "several-programs", kNever,
     "Several programs were handed in. Graded {0}, not {1}.",
     "Check that the student meant this one. To grade another file, name it as the student's "
     "page is named, and give it to `grade`.")
FLAG(kRivalNotJudged, "rival-not-judged", kUntilSettled,
     "The grader failed on one of several programs, so another was chosen.",
     "Grade this download again. If this stays, check that the student meant this file.")
FLAG(kUntouchedStarter, "untouched-starter", kNever,
     "The file is the untouched starter, or empty.",
     "Ask the student whether they uploaded the wrong file.")
FLAG(kEarlierAttemptGraded, "earlier-attempt-graded", kNever,
     "The latest attempt has no program, so an earlier one was graded.",
     "Open the latest attempt in the learning system, and decide whether the earlier one counts.")
FLAG(kAnotherFileUnreadable, "another-file-unreadable", kNever,
     "Another file could not be read. {0}",
     "Open it yourself, to see whether it is the real program. To grade another file, name it as"
     " the student's page is named, and give it to `grade`.")
FLAG(kUnreadableDate, "unreadable-date", kNever,
     "The date in `{0}` cannot be read, so the latest attempt is not known.",
     "Check in the learning system that the graded file is the latest.")

// Which download has the latest file.
FLAG(kEarlierAttempt, "earlier-attempt", kNever,
     "{0} has an earlier attempt than the one that is graded, so the later one stays.",
     "Ask the learning system which file is the latest. To take the other one, grade its "
     "download with `--forget` and this student's name.")
FLAG(kOlderFile, "older-file", kNever,
     "{0} has a file that was saved before the one that is graded, so the newer one stays.",
     "Ask the learning system which file is the latest. To take the other one, grade its "
     "download with `--forget` and this student's name.")
FLAG(kReplacedFileReturns, "replaced-file-returns", kNever,
     "{0} has a file that another has since replaced, so that other stays.",
     "Ask the learning system which file is the latest. To take the other one, grade its "
     "download with `--forget` and this student's name.")
FLAG(kNewFileUnreadable, "new-file-unreadable", kNever,
     "The file in {0} cannot be read, so the one from an earlier download stays. {1}",
     "Ask the student for the file again, or decide that the earlier one counts.")
FLAG(kNewFileMissing, "new-file-missing", kNever,
     "{0} has no program of theirs, so the one from an earlier download stays.",
     "Look at what they handed in, and decide whether the earlier file counts.")
FLAG(kNewFileOfAnotherAssignment, "new-file-of-another-assignment", kNever,
     "The program in {0} has none of this assignment's messages, so the one from an earlier "
     "download stays.",
     "Look at that program. If it should count, grade its download with `--forget` and this "
     "student's name.")
FLAG(kUndatedReplacement, "undated-replacement", kNever,
     "This replaces {0} from {1}. The download does not say which attempt is the later.",
     "Ask the learning system which file is the latest. To take the other one, grade its "
     "download with `--forget` and this student's name.")
FLAG(kWorseReplacement, "worse-replacement", kUntilSettled,
     "This replaces {0} from {1}, to which the checks gave more: {2}. The download does not say "
     "which attempt is the later.",
     "Ask the learning system which file is the latest. To take the other one, grade its "
     "download with `--forget` and this student's name.")
FLAG(kOtherAssignment, "other-assignment", kUntilSettled,
     "This file came in a download that seems to be another assignment's, and no right file has "
     "replaced it.",
     "Grade the right download into this folder, or use a new folder if you named the wrong assignment. "
     "If the student handed in nothing for this assignment, take them out with `--forget`.")
FLAG(kPatchOfOldFile, "patch-of-old-file", kNever,
     "Your mended copy seems to be of a file that has since been replaced, so it was not used.",
     "If the new file needs mending too, copy it from `sources`, mend that copy, and give it to "
     "`--patches`.")
FLAG(kPatchReplaced, "patch-replaced", kUntilSettled,
     "The mended copy in {0} has taken the place of another, from {1}.",
     "Read the mended lines in the feedback. To go back, give the other folder to `--patches`.")

// Whose work it is.
FLAG(kTakenForOneStudent, "taken-for-one-student", kNever,
     "All of this is taken for one student's, named `{0}`.",
     "If it is a whole class, grade it again with `--layout plain`.")
FLAG(kNoName, "no-name", kNever,
     "Nothing in `{0}` has a student's name.",
     "Find out whose it is. Then `--forget` this row, and grade the file under their name.")
FLAG(kNamesakes, "namesakes", kNever,
     "This name has more than one row.",
     "If they are all one student's, `--forget` each row but the latest.")
FLAG(kRenamed, "renamed", kNever,
     "This file's marks were given when it was taken for `{0}`'s.",
     "Check that the marks are right for this student.")
FLAG(kStray, "stray", kNever,
     "This is not named as {0} names things.",
     "Find out whose it is. Then `--forget` this row, name the file as that student's page is "
     "named, and give it to `grade`.")
FLAG(kSharedId, "shared-id", kAlways,
     "Another submission has this same id.",
     "Take the wrong one out of the download, and `--forget` it.")
FLAG(kTwoReadings, "two-readings", kAlways,
     "The file's name can be read in two ways: the id may be {0}.",
     "Give the class list with `--roster`, which settles it.")
FLAG(kNotOnRoster, "not-on-roster", kAlways,
     "This student is not on the roster. {0}",
     "Give a fresh export with `--roster`, or enter the score in the learning system yourself.")
FLAG(kSeveralStudents, "several-students", kAlways,
     "This may be the work of {0}.",
     "Find out whose it is, and enter its score in the learning system yourself.")
FLAG(kSeveralSubmissions, "several-submissions", kAlways,
     "{0} submissions fit this row of the roster.",
     "Take the others out of the download and `--forget` them, or enter the score in the "
     "learning system yourself.")
FLAG(kMayHaveHandedIn, "may-have-handed-in", kNever,
     "The submission {0} may be theirs.",
     "Find out whose it is before you give this student a 0.")
FLAG(kNameAndIdDiffer, "name-and-id-differ", kNever,
     "The file is named for `{0}`, but its id is that of {1}.",
     "Check whose it is. If that is a group, Canvas gives this score to every member.")
FLAG(kNotOnWorksheet, "not-on-worksheet", kNever,
     "No row of the worksheet has this name and this number.",
     "Check that the roster is this assignment's worksheet.")
FLAG(kDefaultGroup, "default-group", kNever,
     "This is the shared work of all who are in no group.",
     "Check that it is really the work of each of them.")
FLAG(kMemberNotOnRoster, "member-not-on-roster", kNever,
     "The member `{0}` is not on the roster.",
     "Enter that member's score in the learning system yourself.")

// What the learning system says of the student.
FLAG(kExcused, "excused", kAlways,
     "The roster has `{0}` for this student, which a score would replace.",
     "If they should have the score, change that in the learning system, and give a fresh "
     "export.")
FLAG(kDraft, "draft", kUntilSettled,
     "Moodle says that this is a draft, which the student has not submitted: \"{0}\".",
     "Settle this if the draft counts.")
FLAG(kLocked, "locked", kNever,
     "This student's grade is locked in Moodle, so the import will skip it.",
     "Unlock it in Moodle's gradebook before you import, or leave the grade as it is.")
FLAG(kUnusualStatus, "unusual-status", kNever,
     "Moodle's status for this submission is not that of the others: \"{0}\".",
     "Read it, to see whether the work is late or only a draft.")

// What the checker is unsure of.
FLAG(kDoesNotCompile, "does-not-compile", kNever,
     "The file does not compile, so the checks gave 0. {0}",
     "If the mistake is small, mend a copy and give it to `--patches`. Otherwise settle this.")
FLAG(kCompilerLimit, "compiler-limit", kUntilSettled,
     "The compiler met its limit on time or memory, so the checks gave 0. The program may be right.",
     "Shorten a copy and give it to `--patches`, or give the points with a remark. Then settle this.")
FLAG(kNoProgram, "no-program", kNever,
     "There is no program to judge, so the checks gave 0. {0}",
     "Look at what the student handed in. To grade another file, name it as the student's page "
     "is named, and give it to `grade`.")
FLAG(kPartNotRun, "part-not-run", kNever,
     "The checks of the part {0} gave 0. {1}",
     "Look at what the student handed in. If the mistake is small, mend a copy of their folder in "
     "`sources`, and give it to `--patches`. Otherwise settle this.")
FLAG(kAmbiguousFunctions, "ambiguous-functions", kNever,
     "The checker could not tell which function is which.",
     "Read the functions that the feedback names. If they are right, give their points back with"
     " a remark.")
FLAG(kGuessedFunction, "guessed-function", kNever,
     "The checker guessed that `{0}` is meant as `{1}`.",
     "Read that function. If the guess is wrong, correct the score with a remark.")
FLAG(kOwnWords, "own-words", kNever,
     "The program is in its own words, so its play could not all be followed.",
     "Run it. If it plays rightly, give points back with a remark.")
FLAG(kDoesNotLink, "does-not-link", kNever, "{0}",
     "Read the code. If a small patch makes it link and your course allows that, give one with "
     "--patches.")
FLAG(kFailsUnseenInput, "fails-unseen-input", kNever,
     "The program may have been written to the tests. Line {0}: {1}",
     "Read that code. If it picks out the tests' own inputs, take points off with a remark. If it is "
     "an honest mistake, settle this task.")
FLAG(kLowerBound, "lower-bound", kUntilSettled,
     "The score may be too low, because some functions could not be tested apart from faulty "
     "ones. The student's report says why.",
     "Read those functions, and correct the score with a remark. If the report says that the "
     "solution cannot run on this machine, ask the instructor for a kit that was built here.")
FLAG(kGraderFailed, "grader-failed", kUntilFixed,
     "The grader failed: {0}",
     "Mend that cause, and run `grade` again.")

// The TAs' marks.
FLAG(kAboveMaximum, "above-maximum", kNever,
     "With the marks the score is {0}, above the maximum of {1}.",
     "Remove a mark unless it is a bonus. Moodle skips such a score, and Brightspace may cap it.")
FLAG(kMarksForAnotherFile, "marks-for-another-file", kUntilSettled,
     "Marks were given for another file than the one now graded.",
     "Read the new file, and remove the marks that no longer hold. Then settle this.")
FLAG(kRivalMarks, "rival-marks", kUntilFixed,
     "Two sheets changed the same mark in different ways: {0}. Neither counts yet.",
     "Choose one in the marking view.")
FLAG(kCorrectionOrSecondMark, "correction-or-second-mark", kUntilSettled,
     "Two sheets give this student marks: {0}. One may be a correction of the other.",
     "If both count, settle this. Otherwise remove the one that does not.")
FLAG(kMarkMayBeDeleted, "mark-may-be-deleted", kUntilSettled,
     "The mark {0} is not in {1}, which may be a later version of that sheet.",
     "If the mark still counts, settle this. Otherwise remove it{2}.")
