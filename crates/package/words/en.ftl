folder-not-empty = the folder is not empty
unfit = { $name } breaks the statement: { $why }
unfit-case = case { $number }: { $fault }
unfit-empty = it has no case
limit = { $limit }, and this package would have { $found }; add fewer or smaller files
limit-tests = Hydro takes at most { $most } tests
limit-seconds = Hydro takes at most { $most } seconds of time limits
limit-megabytes = Luogu takes at most { $most } MB of data

## What to do with a package

wrote = Wrote { $place } with { $files } { $files ->
    [one] secret file
   *[other] secret files
}.
step-legacy = Import it, zipped, into DOMjudge, or check it with `verifyproblem`.
step-2025 = Check it with BAPCtools. For DOMjudge, use --format legacy.
step-hydro = In Hydro's problem set, choose Import From Hydro (从 Hydro 导入), and upload the zip.
step-luogu-create = Create a problem on Luogu. Paste statement.zh.md from { $beside }, and upload picture.png for it.
step-luogu-upload = Upload the zip as its test data. Its scores add up to 100 if each subtask takes their sum.
step-luogu-checker = Give the problem the tag Special Judge.
step-hustoj = In HUSTOJ's administration, import the file as a problem.
step-hustoj-checker = HUSTOJ does not build the checker. In the problem's data folder, run `g++ -O2 -o spj spj.cc`.
step-hustoj-show = An imported problem is hidden. In the list of problems, click Reserved (未启用) to show it.
extras = { $home } has a handout in each language, and { $catches } says what each test is sure to catch.
seed = The seed is { $seed }. Keep it to yourself: it makes this data again.

## The statement and the handout, in Markdown

sample-input = Sample input
sample-output = Sample output
limits = Limits
limits-each-test = Time limit: { $seconds } s a test. Memory limit: { $megabytes } MB.
limits-icpc = Time limit: { $seconds } s a test. Memory limit: the judge's own.
limits-hustoj = Time limit: { $seconds } s for all tests together. Memory limit: { $megabytes } MB.
languages-hydro = For C++, choose a language with O2 in its name, such as C++14(O2). The others do not optimise, and a right program may then be too slow. Java and Kotlin get { $rate } times each time limit.
languages-luogu = For C or C++, turn on O2 optimisation when you submit. Without it, a right program may be too slow.
subtasks = Subtasks
scoring-hydro = A subtask scores only if all its tests pass. Some have less time.
scoring-luogu = A subtask's tests share its points. Some have less time.
subtask-limits = { $title }: { $points } points, { $seconds } s a test
subtask-small = Small cases
subtask-corners = Corners
subtask-full-size = Full size
subtask-speed = Speed

## What each test is for

catches-file = catches.txt
catches-intro = Below each test are the known mistakes that it is sure to catch.
catches-test = { $name }: { $about }
subtask-points = { $title }: { $points } points
about-sample = The sample in the statement
about-ordinary = { $about } (corners left out)
about-load = The longest run: { $count } cases like those of { $name }
about-added = Added from { $name }
