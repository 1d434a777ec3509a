north = north
east = east
south = south
west = west
forward = forward
left = left
right = right
arrival = { $point } heading { $heading }

## Explaining

explain-too-large = only a maze of up to { $most } intersections can be explained
grid-entrance = +-IN-+
grid-goal = +GOAL+
explain-case = Case { $number }: { $name }
explain-ends = From { $entrance }, heading { $heading }, to { $goal }.
explain-key-route = A box lists its signs: NFR lets a walker heading north go forward or right. The arrows between boxes show the route.
explain-key-reachable = A box lists its signs: NFR lets a walker heading north go forward or right. The arrows between boxes show every step that the walker can take.
explain-no-grid = The grid is larger than { $most } by { $most }, so it is not shown here.
explain-one-route = There is one shortest route, of { $moves } { $moves ->
    [one] move
   *[other] moves
}.
explain-routes = There are { $routes } shortest routes, of { $moves } { $moves ->
    [one] move
   *[other] moves
}. This one has its turns first in the order F, L, R.
explain-countless-routes = There are more than 10^38 shortest routes, of { $moves } { $moves ->
    [one] move
   *[other] moves
}. This one has its turns first in the order F, L, R.
explain-leave = Leave { $point }: { $heading } to { $to }.
explain-step = At { $point } read { $sign } and { $turn ->
    [forward] go
   *[other] turn
} { $turn }: { $heading } to { $to }.
explain-no-revisit = The route passes no intersection twice.
explain-revisits = The route comes back to { $points } { $points ->
    [one] intersection
   *[other] intersections
}:
explain-visit-start = at the start
explain-visit = heading { $heading } after move { $moves }
explain-revisit = { $point } { $visits }
explain-off-grid = There is no route: the first step leaves the grid.
explain-no-route = There is no route. The walker can reach only { $points } { $points ->
    [one] intersection
   *[other] intersections
}:
explain-dead-end = { $heading } (a dead end)
explain-reached = { $point } heading { $headings }
explain-approaches = No approach to the goal is open:
explain-no-sign = no sign there allows it
explain-never-arrives = the walker never arrives there heading { $headings }
explain-approach = { $heading } from { $from }: { $why }
explain-more = and { $more } more, which the JSON form lists
explain-comma = { $others }, { $last }
explain-and = { $others } and { $last }
explain-or = { $others } or { $last }

## Pictures and puzzles

draw-no-route = There is no route.
draw-route = A shortest route: { $moves } { $moves ->
    [one] move
   *[other] moves
}
draw-your-route = The route in your output
draw-not-your-route = Your output has no route here.
draw-too-large = the maze is { $rows } by { $cols }, and signs can be drawn only up to { $most } by { $most }
draw-puzzle = Keep right, and obey the sign in your lane.
draw-start = START
draw-goal = GOAL
draw-overview = { $rows } by { $cols }, from { $entrance } to { $goal }: too large to show its signs
design-figures = one shortest route of { $moves } moves, { $choices } of them with a choice ({ $share }%); false lanes: { $false_lanes }; traps: 0
design-bad-size = a designed maze has { $least } to { $most } rows and columns, not { $rows } by { $cols }
design-not-found = found no { $rows } by { $cols } maze with a route of { $moves } moves and a choice at { $least } of them; try a larger or an easier maze
sheet-title = Mazes
sheet-solutions = Solutions
sheet-rules = Find the shortest way from the entrance to the goal. Keep to the right-hand lane. Just before
    each intersection stands the sign for your lane. Its arrows show the ways that you may go on. With no
    sign you are stuck, and you may never turn round.

## The search, step by step

trace-too-large = only a maze of up to { $most } intersections can be searched step by step
trace-code =
    mark the first step's state, and push it
    while the queue is not empty:
      u = pop the front
      if u is at the goal: walk back by parents
      for each turn that u's sign allows, to v:
        if { $by_heading ->
            [true] (v.row, v.col, v.heading)
           *[false] (v.row, v.col)
        } is marked: skip v
        else mark it, d[v] = d[u] + 1, parent[v] = u, push v
    there is no route
trace-start = The first step leaves { $entrance } and reads no sign. Mark { $state }, at distance 1, and put it in the queue.
trace-take = Take { $state } from the queue, at distance { $distance }. Its sign allows { $turns }.
trace-dead-end = Take { $state } from the queue, at distance { $distance }. No arrow leads on, so it adds nothing.
trace-add = Going { $turn } leads to { $state }, which is new. Add it, at distance { $distance }.
trace-again = { $added } { $point } came up before, heading { $heading }, but another heading reads another sign, so this is another state.
trace-skip = Going { $turn } leads to { $state }, which was found before, at distance { $distance }. Skip it: this way is no shorter.
trace-skip-crossing = Going { $turn } leads to { $state }. Skip it, as { $earlier } has marked the crossing. That is the mistake: this heading's sign is never read.
trace-goal = Take { $state } from the queue, at distance { $distance }. It is at the goal, so walk back.
trace-back = Its parent is { $state }, at distance { $distance }.
trace-off-grid = The first step leaves the grid, so there is no route.
trace-end = The queue is empty, so the search finds no route.
trace-route = { $told } That was the first step. From the entrance, the route has { $moves } { $moves ->
    [one] move
   *[other] moves
}.
trace-route-lost = { $told } But there is one, of { $moves } moves: marking only crossings has lost it.
trace-route-longer = { $told } This route has { $found } moves where { $moves } will do: marking only crossings has lost the shortest.
trace-queue = Queue: { $states }

## What is wrong with an output

expected-name = the name { $name }
expected-route = a route or `{ $none }`
expected-point = a point on the grid
expected-no-more = `{ $none }` alone
check-missed = `{ $none }`, but there is a route of { $moves } { $moves ->
    [one] move
   *[other] moves
}
check-long = legal, but { $moves } { $moves ->
    [one] move
   *[other] moves
} where { $best } will do
check-other = a shortest route, but not the expected one: step { $step } goes to { $found }, not { $wanted }
check-no-route = { $error }; this maze has no route
check-no-step = the route takes no step, but the walker must leave the entrance
check-start = the route starts at { $start }, not at the entrance { $entrance }
check-first-step = step 1 goes { $taken }, but the walker must leave the entrance heading { $required }
check-jump = step { $step } goes from { $from } to { $to }, which is not its neighbour
check-u-turn = step { $step } makes a U-turn at { $point }
check-goes = step { $step } goes { $turn } at { $point }, where { $sign }
check-turns = step { $step } turns { $turn } at { $point }, where { $sign }
check-sign-missing = there is no sign for heading { $heading }
check-sign-of-one = the sign for heading { $heading } allows only { $only }
check-sign-of-two = the sign for heading { $heading } allows only { $one } and { $other }
check-end = the route ends at { $end }, not at the goal { $goal }
excess-mazes = it has { $all } mazes, and 2,000 are the most
noun-maze = maze

## The known mistakes, each in a few words

mistake-phrase = { $id ->
    [visited-by-intersection] marks intersections without the heading
    [entrance-sign-obeyed] obeys the entrance's sign at first
    [any-first-direction] leaves the entrance in any direction
    [entrance-is-goal] stops at once if the entrance is the goal
    [first-step-goal-missed] misses a goal on the first step
    [entrance-barred] never returns through the entrance
    [rebuild-loops] loops while tracing the route back
    [rebuild-stops-early] stops tracing the route too early
    [left-right-swapped] swaps left and right
    [sign-side-reversed] takes a sign's heading for its side
    [signs-not-cleared] keeps the signs of earlier mazes
    [not-shortest] prints a route that is not the shortest
    [blank-line-after-full-line] prints a blank line after a full line
    [indent-missing] leaves out the indent
    [trailing-space] prints a space at the end of a line
    [stops-at-end-prefix] stops at a name that has END in it
    [search-starts-at-entrance] starts the search at the entrance
    [visited-not-cleared] keeps the marks of earlier mazes
    [no-sign-means-forward] goes forward where there is no sign
    [sign-heading-ignored] uses signs of any heading
    [one-arrow-followed] follows one arrow of each sign
   *[other] { $id }
}

## Facts, which follow "Fails on cases where"

fact-no-route = there is no route
fact-route = there is a route
fact-route-needs-sign = the route needs a sign
fact-entrance-goal = the entrance is the goal
fact-first-step-reaches-goal = the first step reaches the goal
fact-route-passes-entrance-again = the route passes the entrance again
fact-route-passes-start = the route passes the entrance again on the first heading
fact-route-passes-intersection-twice = the route passes an intersection twice
fact-search-repeats-first-step = the search comes back to its first step
fact-search-repeats-entrance = the search comes back to the entrance
fact-search-repeats-start = the search comes back to the entrance on the first heading
fact-search-has-cycle = the search can go round in a circle
fact-search-reaches-state-in-two-ways = the search reaches a state in two ways
fact-search-meets-heading-with-no-sign = the search meets a heading with no sign
fact-search-meets-intersection-with-no-signs = the search meets an intersection with no signs
fact-several-shortest-routes = there are several shortest routes
fact-last-line-full = the route fills its last line of ten points
fact-route-points = the route has { $amount } points
fact-name-length = the name has { $amount } characters
fact-name-starts-with-end = the name starts with END
fact-name-has-end-in-it = the name has END in it
fact-name-is-small-end = the name is end in small letters
fact-name-starts-with-small-end = the name starts with end in small letters
fact-name-starts-with-e = the name starts with E
fact-name-starts-with-digit = the name starts with a digit
fact-name-starts-with-small-letter = the name starts with a small letter
fact-name-has-digit = the name has a digit
fact-no-signs = there are no signs
fact-sign-lines = there are { $amount } lines of signs
fact-most-arrows = the longest sign has { $amount } arrows
fact-most-signs = the fullest intersection has { $amount } signs
fact-longest-line = the longest line of signs has { $amount } characters
fact-states = the search reaches { $amount } states
fact-route-turns-left = the route turns left
fact-route-turns-right = the route turns right
fact-route-follows-f = the route follows an F
fact-route-turns = the route turns
fact-route-heads-north = the route heads north
fact-route-heads-east = the route heads east
fact-route-heads-south = the route heads south
fact-route-heads-west = the route heads west
fact-route-heads-north-or-south = the route heads north or south
fact-route-heads-east-or-west = the route heads east or west
fact-route-reads-sign-for-north = the route reads a sign for north
fact-route-reads-sign-for-east = the route reads a sign for east
fact-route-reads-sign-for-south = the route reads a sign for south
fact-route-reads-sign-for-west = the route reads a sign for west
fact-first-step-goes-north = the first step goes north
fact-first-step-goes-east = the first step goes east
fact-first-step-goes-south = the first step goes south
fact-first-step-goes-west = the first step goes west
fact-left-from-north = the route turns left from north to west
fact-left-from-east = the route turns left from east to north
fact-left-from-south = the route turns left from south to east
fact-left-from-west = the route turns left from west to south
fact-right-from-north = the route turns right from north to east
fact-right-from-east = the route turns right from east to south
fact-right-from-south = the route turns right from south to west
fact-right-from-west = the route turns right from west to north
fact-ends-north = the route reaches the goal heading north
fact-ends-east = the route reaches the goal heading east
fact-ends-south = the route reaches the goal heading south
fact-ends-west = the route reaches the goal heading west
fact-route-needs-row-1 = the route needs row 1
fact-route-needs-column-1 = the route needs column 1
fact-route-needs-row-1-or-column-1 = the route needs row 1 or column 1
fact-route-needs-row-9 = the route needs row 9
fact-route-needs-column-9 = the route needs column 9
fact-route-needs-row-9-or-column-9 = the route needs row 9 or column 9
fact-led-into-row-9 = a sign leads the route into row 9
fact-led-into-column-9 = a sign leads the route into column 9
fact-led-into-9 = a sign leads the route into row 9 or column 9
fact-led-into-1 = a sign leads the route into row 1 or column 1
fact-highest-row = the highest row is { $amount }
fact-highest-column = the highest column is { $amount }
fact-highest-row-or-column = the highest row or column is { $amount }
fact-first-arrow = the route takes a sign's first arrow
fact-later-arrow = the route takes an arrow that is not its sign's first
fact-third-arrow = the route takes a sign's third arrow
fact-last-arrow = the route takes a sign's last arrow
fact-earlier-arrow = the route takes an arrow that is not its sign's last
fact-first-sign = the route reads the first sign on a line
fact-later-sign = the route reads a sign that is not first on its line
fact-fourth-sign = the route reads the fourth sign on a line
fact-last-sign = the route reads the last sign on a line
fact-earlier-sign = the route reads a sign that is not last on its line
fact-first-line = the route reads the first line of signs
fact-last-line = the route reads the last line of signs
fact-later-line = the route reads a line of signs that is not the first
fact-earlier-line = the route reads a line of signs that is not the last
fact-search-reads-l = the search reads an L
fact-search-reads-r = the search reads an R
fact-search-reads-f = the search reads an F
fact-in-line-with-goal = the search gets to the goal's row or column before the goal
fact-in-line-with-entrance = the route is in the entrance's row or column after two steps or more
fact-goal-row-and-column-differ = the goal's row and column differ
fact-entrance-row-and-column-differ = the entrance's row and column differ
fact-start-has-sign = the entrance has a sign for the first heading
fact-start-lacks-f = the entrance has no F for the first heading
fact-led-past-signs = a sign leads the route past the last row or column that has signs
fact-goal-has-signs = the goal has signs
fact-goal-has-no-signs = the goal has no signs
fact-several-goal-headings = the goal can be reached on several headings
fact-off-grid = something lies off the 9 by 9 grid

## What the statement leaves open

open-off-grid = The statement does not say whether an arrow or the first step may leave the grid. We take such a step to lead nowhere.
open-given-twice = The statement does not say whether an intersection may be listed twice. We add its signs up.

## Shapes, which follow "In each failure,"

shape-backwards = the route is right but backwards
shape-lacks-entrance = the route is right but for the entrance, which is missing
shape-lacks-goal = the route is right but for the goal, which is missing
shape-lacks-second = the route is right but for its second point, which is missing
shape-lacks-first-two = the route is right but for its first two points, which are missing
shape-lacks-ends = the route is right but for the entrance and the goal, which are missing
shape-backwards-without-entrance = the route is right but backwards, and lacks the entrance
shape-backwards-after-entrance = the route is right but backwards after the entrance
shape-extra-first = the route is right but for one point too many at its start
shape-extra-last = the route is right but for one point too many at its end
shape-wrong-first = the route is right but for its first point, which is not the entrance
shape-wrong-last = the route is right but for its last point, which is not the goal
shape-transposed = rows and columns have changed places
shape-from-zero = rows and columns count from 0
shape-one-too-high = rows and columns are 1 too high
shape-circles = the route goes round one circle again and again, as if some state were its own ancestor
shape-wrong-columns = the rows are right but the columns are not
shape-wrong-rows = the columns are right but the rows are not
shape-earlier-route = the route of the maze before is printed too
shape-lost-at-break = a point is lost where the line breaks
shape-stops-in-row = the route stops in the goal's row, short of the goal
shape-stops-in-column = the route stops in the goal's column, short of the goal
shape-stops-in-line = the route stops as soon as it is in the goal's row or column
shape-goal-transposed = the route leads to the goal with its row and column exchanged
shape-ends-elsewhere = the route is legal, but does not end at the goal
shape-goes-past-goal = the route reaches the goal, walks on and comes back
shape-slower-heading = the route is the shortest to the goal on its last heading, but another heading gets there sooner
shape-depth-first = the route is one that a depth-first search finds, as with a stack or recursion
shape-not-shortest = the route is legal, but not the shortest
shape-wrong-first-step = the first step goes the wrong way
shape-lacks-start = the route's start is missing
shape-lacks-middle = points after the entrance are missing
shape-starts-elsewhere = the route does not start at the entrance
shape-u-turn = the route makes a U-turn
shape-forbidden-forward = the route goes forward where the sign has no F
shape-forbidden-left = the route turns left where the sign has no L
shape-forbidden-right = the route turns right where the sign has no R
shape-forbidden = the route takes a turn that the sign does not allow
shape-repeats = a point is printed twice in a row
shape-jumps = the route jumps to a point that is no neighbour
shape-off-grid = the route has a point off the grid
shape-false-route = the program prints a route where there is none
shape-cut = the route is cut off after { $points } { $points ->
    [one] point
   *[other] points
}
shape-only-last = only the last { $points ->
    [one] point of the route is
   *[other] { $points } points of the route are
} printed
shape-no-route = the program finds no route where there is one

## What to look for in a program with each known mistake

hint-visited-by-intersection = Your search seems to mark intersections as visited. A route may pass the same intersection on another heading, so mark (row, column, heading).
hint-entrance-sign-obeyed = Your first step seems to obey the sign at the entrance. It goes in the given direction whatever stands there, so start the search one step from the entrance.
hint-any-first-direction = Your walker seems to leave the entrance in any direction. The first step must go in the direction that the header gives.
hint-entrance-is-goal = You seem to answer at once when the entrance is the goal. The walker must leave and come back, or else there is no solution.
hint-first-step-goal-missed = You seem to miss a goal that the very first step reaches. The state after the first step must be tested for the goal like any other.
hint-entrance-barred = Your search seems unable to pass the entrance again, at least on the first heading. It is an intersection like any other, so do not mark it as visited at the start.
hint-rebuild-loops = You seem to go round for ever when rebuilding a route, if the search comes back to the entrance. Mark the first step as visited, and stop rebuilding there.
hint-rebuild-stops-early = You seem to stop rebuilding the route as soon as it touches the entrance, which it may pass again on its way. Stop only at the state from which the search began.
hint-left-right-swapped = Left and right seem to be swapped. Row numbers grow southwards, so a walker heading north turns left to the west, into a lower column.
hint-sign-side-reversed = You seem to read a sign's first letter as the side that the walker enters from. It is the direction of travel: `NL` is for a walker who is heading north.
hint-signs-not-cleared = The signs of earlier mazes seem to be still there. Clear the whole table before you read each maze.
hint-not-shortest = Your routes are legal, but not always the shortest. Search breadth first, with a queue, give each state its parent only once, and stop at the first arrival at the goal.
hint-blank-line-after-full-line = You seem to end the line after every tenth point, and again after the route. When the route has 10 or 20 points, that leaves a blank line.
hint-indent-missing = An indent is missing. Every line of a route starts with two spaces, and so does `No Solution Possible`.
hint-trailing-space = Lines end in a space. Print the space before each point, not after it.
hint-stops-at-end-prefix = You seem to stop at a name that only starts like `END`. Compare the whole line.
hint-search-starts-at-entrance = Your first step seems to take the turns of the entrance's sign, where it has one. It goes in the given direction whatever stands there, so start the search one step further on.
hint-first-step-goal-missed-rarer = You seem to give up when the very first step reaches the goal. That is a route of two points, so check how you tell that a route was found.
hint-stops-at-end-prefix-rarer = You seem to stop at any name that has `END` in it. Compare the whole line.
hint-visited-not-cleared = States that the search reached in an earlier maze seem to count as visited still. Reset the whole table of visits or distances for each maze, and check the size that you clear.
hint-no-sign-means-forward = Your walker seems to go on where there is no sign for its heading. That is a dead end.
hint-sign-heading-ignored = Your walker seems to use any sign at an intersection. Only the sign whose first letter is its direction of travel counts.
hint-one-arrow-followed = Your walker seems to follow only one arrow of each sign. A sign such as `NLR` allows each of its turns, so check that you store them all, and that the search goes on to each, even after a dead end.
hint-too-slow = The program does too much work for each maze. There are at most 324 states (row, column, heading), so a few thousand steps are enough to set up and to search.

## The kinds of test data

kind-tiny = Random mazes of at most 3 by 3
kind-first-step = The first step reaches the goal: a route of 2 points
kind-no-route = No route, though another first step would find one
kind-entrance-is-goal = The walker must leave and come back, and sometimes cannot
kind-entrance-sign = The sign at the entrance forbids the first step
kind-turns = The route turns both left and right
kind-revisit = The route must pass an intersection twice
kind-through-entrance = The route passes the entrance again, on the first heading or another
kind-loop = The search, or the route itself, comes back to where it started
kind-ties = Several shortest routes
kind-detour = A longer legal route branches off the shortest
kind-leftovers = Mazes with many signs and with few, by turns
kind-names = Names of 1 and 20 characters, of digits, and starting with END
kind-points-10 = Routes that exactly fill one line
kind-points-11 = Routes with one point on their second line
kind-points-20 = Routes that exactly fill two lines
kind-every-length = Routes of 2, 3, 4 points and so on, up to 101
kind-three-arrows = The route reads signs with three arrows
kind-far-corner = The route runs through row 9 and column 9
kind-long = Routes of 130 to 270 points
kind-full = 9 by 9 with every arrow; in every second maze, all but those into the goal
kind-random = Random mazes of any size and density
kind-many = A file of many small mazes
