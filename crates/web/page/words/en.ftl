sentence = { $clause }.

## The frame

other-language = 中文
problem = Problem
maze = Abbott's Revenge
cards = House of Cards
other = Another problem
other-about = Bring the answers yourself: tests, or a brute force and a generator.
maze-about = UVa 816. Find the shortest route through a town where signs say which way you may turn.
cards-about = UVa 1085. Two players build one house of cards, and every triangle scores for one of them.
stop = Stop
stopped = Stopped.
go-on = Go on
retry = Try again
breakdown = The engine could not be loaded, or has failed ({ $why }). Your texts are safe.
privacy = Everything runs in your browser, and nothing that you paste leaves it.
kept = Your work is kept for your next visit.
not-kept = This browser cannot keep all of your work, so a reload may lose it. Deleting earlier inputs may make room.

## The input

input = Input
input-placeholder = Paste cases here
examples = Examples…
sample = The sample
open = Open…
file-too-large = That file is too large. The page opens inputs of up to 20 MB.
line = Line { $line }
generate-title = Generate test cases
generate = Generate
generated = Generated { $done } of { $all }…
design-title = Design a puzzle
design = Design
kind = Kind
count = Cases
seed = Seed
any-seed = any
seed-was = The seed is { $seed }.
rows = Rows
cols = Columns
level = Level
level-easy = easy
level-medium = medium
level-hard = hard

## Earlier work

recent-desk = Earlier inputs ({ $count })
recent-program = Earlier sources ({ $count })
origin-typed = Yours
origin-earlier = From an earlier visit
origin-link = From a link
origin-report = From a report
origin-sample = The sample
origin-example = A wrong example
origin-generated = Generated
origin-designed = Designed
with-output = with an output
with-report = with its report
delete = Delete
delete-sure = Delete this for good?

## The outputs

right-output = The right output
your-output = Your program's output
output-placeholder = Paste it here for a verdict
answers-hidden = The answers are hidden while you play.
show-answers = Show them
progress = Progress
solved = Solved { $done } of { $all }
checked = Checked { $done } of { $all }
mend-input = Your output gets its verdict when the input has a case and no error.
accepted = Accepted
wrong-answer = Wrong answer
presentation-error = Presentation error
wrong-cases = in { $wrong } of { $all } { $all ->
    [one] case
   *[other] cases
}
case-number = Case { $number }
more = Show more
suspecting = Comparing it with known mistakes…
suspects = A program with any one of these mistakes would print this:
no-suspect = No known mistake would print exactly this.
too-large-to-tell = To have it compared with known mistakes, try fewer cases.

## A case

the-case = The case
what-to-show = What to show
maze-answer = Route
maze-search = Search
maze-play = Walk it
maze-output = Yours
cards-answer = Best game
cards-search = Search
cards-play = Play it
case = Case
previous-case = Previous case
next-case = Next case
no-case = There is no case to show yet.
case-broken = Case { $number } will be shown when the input has no error up to there.
picture = Picture
picture-alt = The case, as the text beside it describes it
whole-picture = Fit the whole maze in
save-svg = Save SVG
share = Share this case
link = The link
link-copied = The link is copied.
copy-link = Copy this link.
link-tells = It shows the answer.
link-hides = It opens as a puzzle, without the answer.
link-goes-on = It opens with your moves already made.
with-moves = With my moves
with-answer = With the answer

## Walking

go-N = Go north
go-E = Go east
go-S = Go south
go-W = Go west
step-back = Step back
start-again = Start again
walk-keys = Or use the arrow keys and Backspace.

## Playing

undrawn = To be drawn
turn = Turn
turn-of = Turn { $turn } of { $last }
previous-turn = Previous turn
next-turn = Next turn
your-turn = Turn { $turn }: you, { $person }, draw { $card }.
your-moves = Your moves
best-value = { $value } (best)
undo = Undo
new-game = New game
you-are = You are
opponent = Opponent
opponent-easy = easy
opponent-greedy = greedy
opponent-perfect = perfect
show-values = Show each move's value
search-here = Search from here

## The searches

step = Step
previous-step = Back
next-step = Next step
previous-state = Back to the last state taken
next-state = On to the next state taken
mark-crossings = Mark only crossings
queue = Queue
empty = is empty
pseudocode = Pseudocode
states = The states found
state = State
distance = Distance
parent = Parent
stage = Now
expanded = expanding
taken = done
queued = queued
tree-key = A value is Axel's margin, so Axel wants it high (max) and Birgit low (min). α is what Axel is already sure of, and β what Birgit is. The tree looks { $depth } { $depth ->
    [one] turn
   *[other] turns
} ahead, and a leaf gets its value under perfect play.
game-tree = The game tree
root = root
max = Axel, max
min = Birgit, min
cut = ✂ { $nodes } saved
next-cut = Next cut-off
prune = Prune with α and β
order = Move order
order-listed = as listed
order-greedy = most points first
order-best = best first
depth = Depth
auto = auto
nodes = Nodes that the search comes to
minimax = Plain minimax
pruned = Pruned, { $order }
so-far = { $visited } so far
root-start = The root is the start of the game. Choose a move to go deeper.
root-after = The root is the position after { $moves }.
root-back = A move back

## The rules

rules = Rules
maze-rules =
    You walk from crossing to crossing of a grid, in which `(1,1)` is the top left. At each crossing, read the sign for the way that you are heading. It says whether you may go forward, left or right. You never turn round, and without a sign you are stuck.
    The first step leaves the entrance in a given direction and reads no sign. Find a shortest route to the goal.
    In the input, a maze starts with its name. Then `2 1 E 3 2` says: start at row 2, column 1, step east, and reach row 3, column 2.
    Each further line is a crossing. `2 2 EF SFR *` says: at `(2,2)`, a walker heading east must go forward, and one heading south may go forward or right. `L` is left. A line with `0` ends a maze, and `END` ends the input.
    Print the name, and then the route's points or `No Solution Possible`. Those lines start with two spaces and hold ten points, with a space between two.
maze-figure = A sign stands in the lane by which you arrive. This route passes `(2,2)` twice, and reads a different sign each time.
cards-rules =
    The deck has the ranks 1 to M in red and in black, and both players know its order. Axel is red and Birgit black. The first eight cards stand as four peaks. Whoever has the colour of the very first card starts.
    On your turn, draw the next card, and do one of three things. Hold it, if your hand is empty: `H`. Or lay one card as a floor across a valley, and hold the other if you have two. Or stand your two cards on a floor as a peak.
    `F2d` is a floor on site 2, made of the drawn card, and `F2h` is made of the held one. `P2d` is a peak on site 2 with the drawn card on the left, and `P2h` has the held one there.
    A floor or a peak closes a triangle. Its three ranks go to the player whose colour has most of its cards, whoever built it. When the deck is used up, a card that you still hold counts for you if it has your colour, and against you if not.
    In the input, a game has three lines: `Axel` or `Birgit`, then M from 5 to 13, then the 2M cards, such as `13R` and `7B`. `End` ends the input. Print by how much the named player wins or loses if both play perfectly: `Case 1: Axel wins 7`, `Case 2: Birgit loses 3` or `Case 3: Axel and Birgit tie`.
cards-figure = A game after `H F2d P2d H F1d`. A circled number is a site where something can be built, and `A 16` means 16 points for Axel.

## Finding a mistake

page = What to do
page-hunt = Find my mistake
page-explore = Explore
source = Your program's source
source-placeholder = Paste your C, C++ or Python here
source-too-large = That file is too large. The page opens sources of up to 1 MB.
written-in = Language
find = Find my mistake
wrong-example = Load a wrong example
auto-found = auto: { $name }
auto-unknown = auto: not known
editor-keys = Tab indents. To leave the editor, press Escape and then Tab.
line-moved = Line { $line } (now { $now })
with-source = With my program
not-utf8 = Each � is a character that was not saved as UTF-8. In a comment of C or C++ it does no harm.
first-download = The first run downloads a compiler of { $megabytes } MB.
downloading = Downloading the compiler: { $done } of { $all } MB
starting = Starting…
building = Compiling…
how-title = Wrong Answer, and no idea why?
how =
    Paste your solution and press “Find my mistake”. It is compiled here and run on hundreds of inputs.
    You get the smallest input that it fails on, with a picture. The report says what the mistake is, when it shows and which line to look at.
    Your code never leaves this browser.
report = The report
source-changed = The source has changed since this report.
other-report = This report was made in Chinese. Run it again to read it in English.
no-mistake = No mistake found.
tried = It ran on { $files } { $files ->
    [one] input
   *[other] inputs
} with { $cases } { $cases ->
    [one] case
   *[other] cases
}.
not-all-tried = There was no time for some kinds of test, so this is not conclusive.
nothing = (nothing)
open-case = Open this case
open-position = Search from this position
open-search = Watch the right search
compile-error = Compile error
other-compiler = The compiler here is Clang. If yours takes this source, use the command line:
not-known = The page cannot tell
doubt-slow = The program ran out of time on this input. A browser is slower than a judge, so time it on the command line:
doubt-module = The program needs a part of Python that is missing here. Try it on the command line:
doubt-signature = The program called a function through a pointer that does not fit it, which a judge may let pass. Try it on the command line:
doubt-depth = On this input, the program's calls nest deeper than a browser allows, though a judge may. Try it on the command line:
needs-java = The page cannot run Java. The command line can:
needs-rust = The page cannot run Rust. The command line can:
needs-building = The page cannot run { $name }. Compile it yourself, and give the program to the command line:
needs-language = The page cannot tell this source's language. If it is C, C++ or Python, choose that above the source.
needs-exceptions = C++ has no `try` or `throw` in this page. That is no fault of your program, and the command line can run it:
needs-gcc = The program uses a header that only GCC has, and the compiler here is Clang. The command line can run it:
needs-native = The page cannot link this program: its arrays take over 1 GB, or `main` or another function is not declared as Clang wants. Try the command line:
needs-system = The program uses a part of the operating system that the page lacks, so the page cannot tell whether it is right. Try the command line:
other-program = This program is written for the other problem, so choose that one at the top and paste it there.
needs-compilers = This copy of the playground was built without compilers. Use the command line:
download-failed = The compiler could not be downloaded ({ $why }).
hunt-failed = The page could not finish ({ $why }). That says nothing about your program.

## A fix

fix-title = Fix
fix-searching = Searching for a fix
fix-found = A fix was found.
fix-found-in-part = Only part of a fix was found.
fix-begins = Look here first:
show-fix = Show the change
apply-fix = Apply the change
undo-fix = Undo the change
fix-applied = The change is now in your source.
fix-outdated = Your work has changed since this fix was tested.
no-fix = The search found no small change that fixes the program.

## Another problem

way = Where the answers come from
way-tests = Tests
way-stress = Reference and generator
test-number = Test { $number }
add-test = Add a test
reference = The reference
reference-placeholder = Paste a program that is right, however slow
generator = The generator
generator-placeholder = Paste a program that prints one random input
helper-name = in { $language }
tolerance = Tolerance for real numbers
no-tolerance = none, or 1e-6
bad-tolerance = A tolerance is a number from 0 to below 1, such as 1e-6.
how-tests =
    Paste your solution, and each test's input with its right output. The report shows the first difference, or the line of a crash or a hang.
    Your code never leaves this browser.
how-stress =
    Your program and the reference run on many inputs from the generator, which gets a seed as its argument.
    A failing input is made tiny by running the generator with fewer and smaller random numbers. So let it draw the sizes too.
    Your code never leaves this browser.
tried-tests = It passed { $files ->
    [one] the test
   *[other] all { $files } tests
}.
tried-stress = It agreed with the reference on { $files } different inputs.
work-changed = Something has changed since this report.
