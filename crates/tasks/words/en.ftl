hint-pruning = The fault is in the alpha-beta pruning: a copy that cuts nothing off gets these cases right. The first window must be wider than any result, and be shifted by the points that a move adds. A cut-off must not skip an undo, and the value that it gives is only a bound.
phrase-pruning = prunes wrongly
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
}.
inside-endings = { $place }, { $mover } has the last turn. Your search values the final positions at { $theirs }, and they should be { $ours }. { $meaning } { inside-or-state }
inside-returns = { $place }, two turns are left and { $mover } is to move. Your search gets back { $theirs } from the moves, and should get { $ours }. { $meaning } { inside-or-state }
inside-best = { $place }, your search gets the right value back from every move, but then returns { $value } and should return { $right }. The moves are worth { $worths }. { $meaning } { $advice }
inside-or-state = The picture is the right one, and your own house or hands may already differ from it.
inside-check-choice = Check that it knows whose turn this is, and how it picks { $mover }'s best move.
inside-check-points = Check the points that it adds for each move, and how it picks { $mover }'s best.
inside-right = Your search is right at all { $positions } positions of this game, and returns { $value }, which is { $player }'s lead. Check whose lead the program takes that for, and how it makes the answer from it.
inside-since-start = These values are { $player }'s lead at the end of the game.
inside-since-here = These values are the change in { $player }'s lead from here on.
inside-since-end = These values are the change in { $player }'s lead once that turn is over.
inside-since-last-move = Each value is the change in { $player }'s lead, counting the move just made.
