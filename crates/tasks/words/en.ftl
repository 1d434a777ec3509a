hint-pruning = The pruning changes the result: a copy that cuts nothing off gets this game right, and others like it. The first window must be wider than any result, and be shifted by the points that a move adds. A cut-off must not skip an undo, and the value that it gives is only a bound.
phrase-pruning = prunes wrongly
hint-memo = The memo table changes the result: a copy that looks nothing up gets this game right, and others like it. A key must hold all that the value depends on: the house, both hands, the turn, and the score if the value includes it. With pruning, a value may be only a bound, and must not be stored as exact.
phrase-memo = remembers wrong values
looks-up = This asks the table whether the position is known. The line to change may be where the key is made, or where a value is stored.
unshifted = This adds points to the result of a search, but does not shift that search's window by them.

## Inside a search

inside-start = At the start
inside-after = After `{ $moves }`
inside-comma = {", "}
inside-value = { $value } ({ $notation })
inside-whole = { $seen } This was seen with pruning and memo tables switched off.
inside-moves = { $place }, { $mover } is to move. Your search tries { $tried } { $tried ->
    [one] move
   *[other] moves
}, and there { $all ->
    [one] is
   *[other] are
} { $all }: { $moves }. { inside-or-state }
inside-positions = After turn { $turn }, your search has come to { $theirs } positions, and there are { $ours }. Until then the numbers agree. So somewhere in that turn it { $too_many ->
    [true] tries a move too many
   *[false] misses a move
}.
inside-shift = { $place }, every value in your search gives { $player } { $by } too many, so it returns { $value } and should return { $right }. { $meaning }
inside-shift-move = { $shift } By the rules, { $last } scores { $points ->
    [0] nothing
   *[other] { $points } for { $scorer }
}. { inside-or-state }
inside-endings = { $place }, { $mover } has the last turn. Your search values the final positions at { $theirs }, and they should be { $ours }. { inside-sorted } { $meaning } { inside-or-state }
inside-returns = { $place }, two turns are left and { $mover } is to move. Your search gets back { $theirs } from the moves, and should get { $ours }. { inside-sorted } { $meaning } { inside-or-state }
inside-best = { $place }, your search gets the right value back from every move, but then returns { $value } and should return { $right }. With their own points, the moves are worth { $worths }. { $meaning } { $advice }
inside-sorted = Both lists are sorted, so they need not pair up.
inside-or-state = The picture shows what the position should be. Print your own there, and compare the house, the hands and whose turn it is.
inside-check-choice = Check that it knows whose turn this is, and how it picks { $mover }'s best move.
inside-check-points = Check the points that it adds for each move, and how it picks { $mover }'s best.
inside-only-values = Your search tries the right number of moves at all { $positions } positions of this game. So check what it makes of them: the cards and the points of each triangle, the cards left in hand, whose turn it is, and whose lead the answer gives.
inside-right = Your search is right at all { $positions } positions of this game, and returns { $value }, which is { $player }'s lead. Check whose lead the program takes that for, and how it makes the answer from it.
inside-since-start = These values are { $player }'s lead at the end of the game.
inside-since-here = These values are the change in { $player }'s lead from here on.
inside-since-end = These values are the change in { $player }'s lead once that turn is over.
inside-since-last-move = Each value is the change in { $player }'s lead, counting the move just made.

## Any problem

noun-input = input
line-differs = line { $line } is { $found }, but should be { $proper }
line-differs-at = line { $line } differs at column { $column }: it has { $found }, but should have { $proper }
line-empty = line { $line } is empty, but should be { $proper }
line-not-empty = line { $line } is { $found }, but should be empty
line-lacking = the output ends before line { $line }
line-too-many = the answer ends before line { $line }, which is { $found }
line-empty-too-many = the answer ends before line { $line }, but the output goes on
only-close = { $told }; if real numbers need only be close, give a tolerance (--tolerance)
bad-tolerance = expected a number from 0 to below 1, such as 1e-6
checker-says = the checker says: { $words }
checker-rejects = the checker rejects the output
no-answer = a test has no answer, and there is no reference to give one
note-own-files = From line { $line } on, the program opens files ({ $names }), so it was fed through those. Check these names against the statement, as a contest such as NOIP gives 0 for any others. Most online judges want standard input and output.
note-fixed-size = The generator drew { $draws } random numbers for every input, so only their values could be shrunk. For a shorter input, have it draw the size too.
helper-failed = the { $role }, { $name }, has failed, so nothing can be judged: { $how }
dies-with-seed = with the seed { $seed }, { $death }
fails-a-check = a checked run of it goes wrong, so what it prints cannot be trusted
fails-the-checker = its answer is not accepted, so either it or the checker is wrong; { $fault }
answers-nothing = it prints nothing. If it writes to a file, name its source and not a command
rejects-the-answers = it does not even accept the right answers; { $fault }
other-encoding = { $told }; only one of the two is in UTF-8, so save your source and the answers in one encoding
answers-vary = it gives different answers to one input
generator-is-constant = the generator, { $name }, { $inputs ->
    [0] prints nothing
   *[other] always prints the same input. Your program passes that one, which proves little. Have it draw random numbers, with its first argument as the seed
}
