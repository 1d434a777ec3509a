no-such-case = there is no case { $number }
no-case = the input has no case
other-problem = this input is for the other problem, so choose that one at the top
bad-order = choose one of the kinds, and from 1 to { $most } cases
beyond-the-judge = { $point } is outside the judge's grid
beyond-the-judge-advice = it is solved here, but the statement's rows and columns go only to { $side }, so a right program may fail on it
output-right = Your output is right in this case.
output-wrong = Wrong answer: { $fault }.
output-badly-laid-out = Presentation error: { $fault }.
output-unjudged = Your route will be drawn when your output has its verdict.
right-route = The picture shows the right answer, not your program's.
best-game-ends = This is how the best game ends. { $axel } { $birgit }
search-key = Orange: in the queue. Pale blue: taken from it.
search-key-back = The walk back follows the numbers down.
walk-off-grid = The first step leaves the grid.
walk-best = You reached the goal in { $moves } { $moves ->
    [one] move
   *[other] moves
}. Nobody can do better.
walk-done = You reached the goal in { $moves } moves. It can be done in { $best }.
walk-dead-end = { $point } is a dead end. Take a step back.
walk-refused = At { $state }, the sign does not let you go { $heading }.
walk-at = After { $moves } { $moves ->
    [one] move
   *[other] moves
} you are at { $state }.
perfect-result = With perfect play, { $perfect }.
game-over = The game is over: { $result }. With perfect play by both, { $perfect }.
no-hunt = no hunt is waiting for this
trying = Trying inputs: { $kind }
shrinking = Found a failure, and shrank it to { $lines } lines
diagnosing = Found a failure; gathering evidence
died = On this input, { $death }.
fix-preparing = Preparing changes to try
fix-trying = Changes tried: { $changes }
fix-verifying = Testing a change thoroughly
