fresh-seed = seed: { $fresh }
error = error

## Files

cannot = cannot { $action ->
    [package] write the package to
    [test] test on
   *[other] { $action }
} { $path }: { $error }
cannot-print = cannot write the output: { $error }
exists-force = it exists; add --force to replace it
not-ours-force = it is a file that you wrote or changed; add --force to replace it
no-such-case = there is no case { $number }: { $path } has { $cases } { $cases ->
    [one] case
   *[other] cases
}
other-problem = this is input for the other problem: use `finalist { $name } { $command }`
other-format = this is { $format }; name it { $name }

## Commands

bad-after = in --after, { $error }
finish-input = The end of the file is checked too: finish with Ctrl-D (Ctrl-Z on Windows).
validated = { $path }: { $validation }
bad-command-line = the command line is wrong
bad-seconds = expected seconds, from 0.001 to 1000000
play-stdin = standard input is for the moves: name a file, or none for a shuffle
exists = it exists
package-not-xml = warning: this is a folder in the ICPC's format; for HUSTOJ's XML, add --format fps
package-name = warning: judges take the package's name as the problem's id, and allow only a to z and 0 to 9 in it
progress-cases = { $cases } cases

## Testing programs

no-input-file = it has no .in file; name the input files themselves
unzip-first = it is a zip; unzip it first, and name the folder
no-case = it has no case
program-of-other-problem = this program is written for the other problem: use `finalist { $name } { $command }`
saved = saved { $files }, with .ans and .got, in { $folder }
saved-fix = saved the fix there too, as { $diff } and { $copy }
no-fix-found = No small change was found that mends it.
progress-fixing = searching for a fix: { $changes } changes tried; Ctrl-C skips it
progress-verifying = searching for a fix: testing a change on new inputs
progress-building = building
progress-hunting = trying inputs: { $kind }
progress-shrinking = found a failure; shrunk to { $lines } lines
progress-evidence = found a failure; gathering evidence
more-lines = … and { $more } { $more ->
    [one] more line
   *[other] more lines
}
build-is-confined = The compiler may read only its own files and the source's folder. To let it read others, add --unconfined.

## Any problem

bad-helper = cannot split `{ $text }` into words: it is empty, or a quote is not closed
no-tests-beside = no tests were named, and there are none of cph's or in a folder `test` beside { $source }; name the tests before `--`
cph-no-answer = test { $number } has no expected output; fill it in, or add --reference
cph-no-tests = it has no test
needs-a-checker = the judge of { $data } does more than compare outputs; give its checker with --checker, or a --tolerance
seems-to-need-a-checker = warning: the judge of { $data } seems to do more than compare outputs, so a right answer may be called wrong; see --checker and --tolerance

## Grading

cannot-confine = { $system ->
        [linux] this kernel cannot confine programs, which takes Linux 5.13 or later with Landlock turned on
       *[other] programs can be confined only on Linux, which WSL 2 or a virtual machine also gives you
    }. Without that, a submission can read the tests, copy another's work and change your files. If you trust this class, add --unconfined
unconfined = warning: the submissions run with your own rights, and can read and change your files
inside-wrapper = The students are the files and folders in { $folder }.
groups-or-students =
    there are several programs in { $folders }. Is each such folder a group, or one student?
      For groups of students, add: { $options }
      For one student each, whose best program counts, add: --no-groups
taken-for-students =
    warning: { $question }
      This time, each is taken for one student.
ungraded = cannot finish grading { $students }: { $fault }
scratch-failed = cannot work in { $folder }: { $error }
progress-tested = { $done } of { $all } programs tested
progress-timed = { $done } of { $all } slow programs timed again
progress-explained = { $done } of { $all } reports written
and = and

## What every help has

label-usage = Usage:
label-commands = Commands:
label-arguments = Arguments:
label-options = Options:
label-examples = Examples:
label-values = Possible values:
label-values-in-line = [possible values:
label-default = [default:
label-alias = [alias:
help-help = Print help
help-help-short = Print help (see more with '--help')
help-help-long = Print help (see a summary with '-h')
help-version = Print version
about-help = Print this message or the help of the given subcommand(s)
help-lang = English or Simplified Chinese; JSON is always English [default: the system's]

## The help of the commands

about-finalist = Exact solvers and test tools for two ICPC World Finals problems
about-maze = UVa 816, Abbott's Revenge: the shortest route through a maze of turn signs
about-cards = UVa 1085, House of Cards: the result of a card game under perfect play
about-any-stress = For any problem: compare a program with a reference on generated inputs, and shrink what fails
about-any-test = For any problem: run a program on inputs with their answers, and explain its failures
about-any-grade = For any problem: judge every submission in a folder by tests with their answers
about-completions = Print a completion script for a shell
about-maze-explain = Show the grid, and the route as directions or why there is none
about-maze-draw = Draw a maze and its route as SVG
about-maze-design = Invent a walk-through maze with one shortest route and no trap
about-cards-explain = Show the value of every move, and the best game turn by turn
about-cards-draw = Draw the house at the end of the best game as SVG
about-cards-play = Play against the computer or a second person
about-solve = Print the answer to every case
about-validate = Check that a file is exactly what the statement allows, and list every fault
about-gen = Write strictly valid test input
about-check = Judge a program's output, and say what is wrong with it
about-stress = Find a small input that a program gets wrong, and say when, where and why it fails
about-test = Run a program on your own input files, and explain its failures as stress does
about-grade = Build and judge every submission in a folder, and say what the class got wrong
about-package = Write a problem package for Hydro, Luogu, HUSTOJ, DOMjudge or Kattis

## The help of the arguments

help-completions-shell = The shell
help-maze-explain-mark-crossings = In the search, mark only crossings, which is the famous mistake
help-maze-draw-no-route = Leave the route out, for a puzzle to print
help-maze-draw-sheet = Write one HTML page of every maze as a puzzle, with the solutions at its end
help-cards-explain-after = Start after these moves, in the first case unless --case says otherwise. H holds; F2d or F2h lays the drawn or the held card on site 2; P2d or P2h stands a peak there, with that card on the left
help-input = The input, in the judge's format; standard input if missing or -
help-solve-format = The judge's output, or one JSON object a line
help-solve-jobs = How many threads solve; answers are always in input order [default: all cores]
help-seed = The same seed gives the same result on every platform [default: a fresh one, printed]
help-gen-count = How many cases [default: the number given with the kind]
help-gen-kind = What the cases aim at
help-explain-case = Only this case, counting from 1 [default: all]
help-explain-format = Text with a drawing, or one JSON object a line
help-explain-search = Show the textbook's search instead, step by step
help-tree-depth = How many turns the search looks ahead, from 1 to 4 [default: as many as stay readable]
help-tree-no-pruning = Search by plain minimax
help-tree-order = Which move the search tries first: as listed, the one that scores most at once, or the best
help-draw-case = Which case, counting from 1
help-draw-output = Where to write the picture [default: standard output]
help-draw-force = Replace that file if it exists
help-design-side = From 2 to 20; a judge takes up to 9
help-design-difficulty = A harder maze has a longer route with more choices
help-design-count = How many mazes, each with a name of its own
help-play-file = A file with the deck to play; without one, the deck is shuffled
help-play-case = Which case of the file, counting from 1
help-play-ranks = The highest rank of a shuffled deck, from 5 to 13
help-play-side = Whom you play; both is for two people [default: the file's player, or whoever starts]
help-play-opponent = How well the computer plays; a beginner can beat the easy one
help-check-input = The input that the program was given
help-check-output = What the program printed; - is standard input
help-check-answer = The jury's output, which is checked too [default: our own]
help-check-report = As for testlib: a file that gets the message too
help-check-appes = As for testlib: -appes writes that file as XML
help-check-ignored = As for testlib; it is ignored
help-check-exact = Where several answers are right, accept only the jury's
help-stress-time = Hunt for this long. By default, it ends when every kind of input has been tried well
help-program = A command, or a .cpp, .c, .rs, .py or .java file. On Linux a source is confined to its folder
help-test-inputs = Input files, or folders that hold .in files at any depth
help-examine-save = Write failure.in, failure.ans and failure.got to this folder, then failure-2.in and so on, and any fix
help-save-force = Let --save replace files that it did not write, or that you have changed
help-examine-no-fix = Do not search for a fix after the report
help-examine-fix-time = How long to search for a fix [default: 20]
help-grade-fix = Put a tested fix into each report, where one is found. That takes up to 20 s for each student
help-examine-unconfined = Build and run a source with your own rights, so that it can use files outside its folder
help-examine-format = A report to read, or one JSON object
help-limits-time-limit = How long one run may take [default: 5 for cards, and otherwise 2; in grade, each test's own]
help-limits-output-limit = How much one run may print, or write to files
help-limits-memory-limit = How much memory one run may take [default: 1024; in grade, each test's own]
help-limits-jobs = How many runs go on at once [default: all cores]
help-grade-class = A folder or a zip. Each file or folder at its top is one student
help-grade-data = A package, or any folder or zip of .in files [default: the tests that package would make]
help-grade-groups = This folder of the class holds several students; it may be given many times
help-grade-no-groups = Every other folder is one student, however many programs it holds
help-grade-unconfined = Let the submissions run with your own rights, as they must on Windows and macOS
help-grade-strict = Fail blanks at the end of a line or of the output, as UVa does
help-grade-save = Write each student's own report to this folder
help-grade-format = A table to read, one JSON object, or rows for a spreadsheet
help-any-gen = A source or a command that prints a random input. Its last argument is the seed
help-any-reference = A source or a command that prints the right answer, such as a brute force
help-any-checker = Where several answers are right: a source or a command with testlib's arguments and exit codes
help-any-tolerance = How far a real number may be off, absolutely or relatively, such as 1e-6
help-any-inputs = .in files, each with its .ans or .out; or folders, zips or packages of them [default: cph's tests or the folder `test`, beside the source]
help-any-data = A package, or any folder or zip of .in files, each with its .ans or .out
help-any-seed = The generator's first seed [default: a fresh one, printed]
help-any-time = Hunt for this long. By default, it ends after 10 seconds or 10,000 different inputs
help-package-place = A new file. For the ICPC's formats, a name that does not end in .zip is a new or empty folder
help-package-format = The judge's format
help-package-add = Input files of your own, to follow the generated ones
help-package-format-legacy = The ICPC's, for DOMjudge and Kattis
help-package-format-2025 = The ICPC's, for BAPCtools
help-package-format-hydro = A zip for Hydro
help-package-format-luogu = A zip for Luogu
help-package-format-fps = XML for HUSTOJ

## The examples in the help

example-mazes = Solve every maze in a file
example-games = Paste games, and end with End
example-wrong-answer = Why does my program get Wrong Answer?
example-another-problem = The same for any other problem
exit-codes = Exit codes: 0 success; 1 the answer is no (bad input, a failing case found); 2 misuse or an I/O
    error. check has the exit codes of testlib.
example-solve = Print what the judge expects
example-solve-json = Print one JSON object a case
example-solve-typed = Paste cases and see each answer at once
example-validate = Exit 0 if the file is valid, and 1 if not
example-gen = Write 50 random cases
example-gen-kind = Write one kind of case
example-check = Exit 0 accepted, 1 wrong answer, 2 presentation error, 3 a bad input or answer file
example-check-exact = Accept only the answers in cases.ans
example-stress = Build a program and hunt. Exit 0 if nothing is found, 1 for a failure
example-stress-save = Hunt longer, and keep the failing files
example-test = Run a program on the failures that stress saved
example-test-json = Give the verdicts on files and a folder as JSON
example-cards-explain = Follow the best play of the second game
example-cards-after = See what each move is worth after two turns
example-cards-search = Watch alpha-beta at work
example-maze-explain = Follow the route of the second maze
example-maze-search = Watch the breadth-first search at work
example-cards-draw = Draw the first game's house
example-maze-draw = Draw the first maze with its route
example-maze-puzzle = Draw the second as a puzzle
example-maze-sheet = Make a page of puzzles to print
example-package-hydro = Write what Hydro imports
example-package-fps = Write one for HUSTOJ, with a test of your own
example-package-legacy = Write a folder in the ICPC's legacy format
example-grade = Grade every program in a folder
example-grade-data = Use a package's tests, and keep each report
example-any-stress = Find a tiny input on which my.cpp and brute.cpp differ
example-any-checker = Let a checker judge, where several answers are right
example-any-test = Run a program on each .in file in a folder
example-any-test-beside = Use cph's or oj's tests, which have real numbers
example-any-grade = Grade every program in a folder by your own tests
example-design = Design a small, hard maze
example-design-many = Design six, for draw --sheet
example-play = Play a short game with a shuffled deck
example-play-both = Play a file's first deck against a friend

## A wrong command line

misuse-unknown-argument = unexpected argument '{ $argument }' found
misuse-unknown-command = unrecognized subcommand '{ $command }'
misuse-no-command = a subcommand is required but one was not provided
misuse-missing = the following required arguments were not provided:{"\u000A  "}{ $argument }
misuse-twice = the argument '{ $argument }' cannot be used multiple times
misuse-conflict = the argument '{ $argument }' cannot be used with '{ $other }'
misuse-conflicts = the argument '{ $argument }' cannot be used with:{"\u000A  "}{ $other }
misuse-no-value = a value is required for '{ $argument }' but none was supplied
misuse-bad-value = invalid value '{ $value }' for '{ $argument }'
misuse-refused = invalid value '{ $value }' for '{ $argument }': { $why }
misuse-extra-value = unexpected value '{ $value }' for '{ $argument }' found; no more were expected
misuse-not-utf-8 = invalid UTF-8 was detected in one or more arguments
misuse-choices = [possible values: { $values }]
misuse-as-value = tip: to pass '{ $argument }' as a value, use '-- { $argument }'
misuse-see-help = For more information, try '--help'.
misuse-zero = number would be zero for non-zero type
misuse-too-large = number too large to fit in target type
misuse-no-number = invalid digit found in string
misuse-empty = cannot parse integer from empty string
misuse-range = invalid value '{ $value }' for '{ $argument }': { $value } is not in { $least }..={ $most }
misuse-two-arguments = { $first }{"\u000A  "}{ $next }
misuse-similar-command = tip: a similar subcommand exists: '{ $guess }'
misuse-similar-argument = tip: a similar argument exists: '{ $guess }'
misuse-similar-value = tip: a similar value exists: '{ $guess }'
misuse-similar-commands = tip: some similar subcommands exist: '{ $guess }'
misuse-two-guesses = { $first }', '{ $next }
misuse-tip = tip: { $tip }

## An error of the system, by its kind

io-error = { $kind ->
   *[other] { $error }
}

## The program's part of the command line

stray-option = warning: `{ $option }` goes to your program; to give it to finalist, put it before the program
stray-source = warning: only `{ $first }` is built and tested, and `{ $other }` is just its argument; test one source at a time

## A double click on Windows

double-click =
    finalist tells you why your program gets Wrong Answer on UVa 816 or UVa 1085.
    It is run by commands, which you can type in this window:

      finalist 816 stress -- my.cpp     test a program for Abbott's Revenge
      finalist 1085 stress -- my.cpp    test a program for House of Cards
      finalist --help                   list all that it can do

    In place of my.cpp, drag your source file into the window. Then press Enter.
enter-closes = No prompt could be started here, so type them in a terminal. Press Enter to close.
