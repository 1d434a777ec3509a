and = and

## Why a file cannot be used

broken-zip = the zip cannot be unpacked ({ $detail })
name-twice = it has { $name } twice
same-names = two of its files have the same name
other-archive = only zips can be read, so unpack it first
locked-zip = the zip has a password
too-large = it holds more than { $megabytes } MB
too-many-entries = the zip has more than { $most } entries
too-deep = the zip lies inside too many other zips
link = it is a link, and only links at the top are followed
broken-link = it is a link to nothing
no-programs = it is no folder or zip with a .cpp, .c, .py, .java or .rs file
no-such-group = the class has no such folder
no-answer = it has no answer beside it, in a file of the same name that ends in .ans or .out
no-tests = it has no .in file
bad-settings = these settings cannot be followed: { $detail }
no-such-test = they name { $name }, which is not there
no-limit = `{ $text }` is no limit
subtasks-depend = subtasks that depend on others (`if`) are not supported

## Verdicts

passed = Accepted
skipped = Skipped
compile-error = Compile error
not-run = Not run

## Causes, as short phrases

two-causes = { $one }; { $other }
wrong-on-test = the output is wrong on test { $test }
dies-on-test = on test { $test }, { $death }
other-problem = written for the other problem
hand-in-the-other = This program is written for the other problem, so check which file you handed in.
nothing-handed-in = the folder is empty
no-source = no source among { $files }
more-files = { $more } more
unusable = { $name }: { $reason }

## The table

column-submission = Submission
column-verdict = Verdict
column-score = Score
column-time = Time
column-cause = Cause
best-program = { $submission } (best of { $programs })
accepted = { $accepted } of { $all } { $all ->
    [one] student
   *[other] students
} accepted.
common = Most often wrong:
unknown = { $verdict }, with no known mistake

## A student's report

score = { $submission }: { $verdict }, { $score } of 100
best-of = This is the best of your { $programs } programs.
not-graded = Nothing could be built: { $cause }. Hand in a .cpp, .c, .py, .java or .rs file.
no-small-input = The first failure is this: { $cause }. That test is secret, and there is no other input to show you.
saved-beside = The whole input is beside this report, in { $inputs }. A right answer is in .ans, and your output in .got.
all-tests = All tests
subtask = Subtask { $number }
subtask-points = { $name }: { $points } of { $most } points
time-of = { $seconds } s of { $limit } s
why-skipped = An earlier test ran out of time twice, so the skipped tests could no longer earn any points.
