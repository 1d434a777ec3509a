tie = Axel and Birgit tie
wins-by = { $winner } wins by { $points }

## Moves

illegal-game-over = the game is over
illegal-hand-full = the player already holds a card
illegal-hand-empty = the player holds no card
illegal-no-valley = site { $site } has no open valley
illegal-no-floor = site { $site } has no free floor
turn-hold = hold { $card }
turn-floor = lay { $card } on site { $site }
turn-floor-and-hold = lay { $card } on site { $site }, hold { $kept }
turn-peak = stand { $left }/\{ $right } on site { $site }
turn-scoring = { $points } for { $scorer }
turn-option = { $notation } ({ $action })
turn-review = That cost { $player } { $cost }: with perfect play, now { $now }. Better was { $better }, after which { $best }.
turn-played = { $player } draws { $card } and plays { $notation }: { $action }.
turn-scored = { $played } The triangle { $cards } scores { $scoring }.
line-illegal = move { $number }, { $shown }, is not legal: { $why }
line-no-move = move { $number }, { $shown }, is not a move
line-expected = { $fault }; expected { $legal }
line-or = or

## Explaining and pictures

standing-empty = { $player } has { $score } and holds nothing.
standing-holding = { $player } has { $score } and holds { $card }.
standing-plus = { $player } has { $score } ({ $built } plus the held { $card }).
standing-minus = { $player } has { $score } ({ $built } minus the held { $card }).
explain-case = Case { $number }: { $result } with perfect play.
explain-case-after = Case { $number }: after { $moves }, { $result } with perfect play.
explain-case-over = Case { $number }: after { $moves }, { $result }.
explain-undrawn = To be drawn: { $cards }
explain-options = { $player } draws { $card }. With perfect play after each move (* is best):
explain-turn = Turn { $number }. { $turn }
explain-end = Axel ends with { $axel } and Birgit with { $birgit }: { $result }.
explain-moves = The moves, for --after: { $moves }
draw-title = { $player } draws { $card }
draw-key = A triangle scores its three ranks for Axel if most of its cards are red (R), and for Birgit if black (B).
draw-site = site { $site }

## The game at a terminal

play-rules = Axel is red (R) and Birgit black (B). Each turn draws a card. Hold it, lay a card across a valley as a floor, or stand two cards on a floor as a peak. A closed triangle scores its ranks for the colour that has most of its cards, and so does a card held at the end.
play-hint = With perfect play after each move (* is best):
play-turn = Turn { $turn }. { $mover } draws { $drawn }.
play-prompt = { $mover }, your move (1-{ $moves }, hint, undo, quit)
play-no-undo = There is no move of yours to take back.
play-no-such-move = { $typed } is not one of the moves above.
play-goodbye = Goodbye.
play-goodbye-moves = Goodbye. The moves so far: { $moves }
play-over = The game is over: { $outcome }. With perfect play by both, { $best }.
play-moves = The moves: { $moves }
play-undrawn = Then come: { $cards }

## The search, step by step

trace-key = A value is Axel's margin, so Axel wants it high and Birgit low. The search looks { $depth } { $depth ->
    [one] turn
   *[other] turns
} ahead, and a leaf gets its value under perfect play.{ $prunes ->
    [true] {" "}α is what Axel is already sure of, and β what Birgit is.
   *[false] {""}
}
trace-root = Start at the root.
trace-try = Try { $notation } for { $player }: { $action }.
trace-enter = { $tried } { $mover } draws { $card }, and wants the { $mover ->
    [Axel] highest
   *[Birgit] lowest
} value.
trace-window = { $told } α = { $alpha }, β = { $beta }.
trace-leaf = { $tried } Perfect play from there gives { $value }.
trace-game-over = { $tried } The game ends at { $value }.
trace-return = { $notation } returns { $value }, { $is_better ->
    [true] the best so far
   *[false] which is no better
} for { $mover }.
trace-cut = Cut-off, as α = { $alpha } ≥ β = { $beta }. { $mover ->
    [Axel] Axel gets at least { $alpha } here, but Birgit can already keep it to { $beta } by an earlier choice, and gains nothing by coming here.
   *[Birgit] Birgit keeps it to at most { $beta } here, but Axel is already sure of { $alpha } by an earlier choice, and gains nothing by coming here.
} { $left ->
    [one] The last move needs
   *[other] The other { $left } moves need
} no look.
trace-end = The value is { $value }: { $result }. The search came to { $visited } of plain minimax's { $all } nodes.

## Playing

opponent = You are { $person }. { $other } { $level ->
    [Easy] plays carelessly
    [Greedy] takes whatever scores most at once
   *[Perfect] plays perfectly
}.

## What is wrong with an output

expected-line = `Case { $number }: { $result }`
check-number = the line is numbered { $case }, not { $number }
check-number-zero = the line is numbered 0; cases count from 1
check-player = the line is about { $named }, but the case asks about { $player }
check-zero = a margin of 0 is written `Axel and Birgit tie`
check-negative = the margin is written as { $by }, but after `wins` or `loses` it is always positive
check-result = the result is `{ $right }`, not `{ $claimed }`
check-margin = the margin is { $right }, not { $claimed }
excess-games = it has { $all } games, and 1,000 are the most
excess-long-games = it has { $long } games with M above 6, and 50 are the most
noun-game = game

## Symmetries that a program lacks

symmetry-sides = The margin changes when both the colours and the named player are exchanged, though the game stays the same. So something tells red from black, or Axel from Birgit, where it should not. An empty or unset card that counts as one colour does too.
symmetry-mirror = The margin changes when the first eight cards are reversed, though that only mirrors the house. So the result depends on left and right, or on the order in which moves are tried.

## The known mistakes, each in a few words

mistake-phrase = { $id ->
    [held-cards-not-scored] does not score the cards held at the end
    [held-cards-always-added] adds a held card whatever its colour
    [one-peak-orientation] stands a peak only one way round
    [held-card-never-laid] never lays the held card as a floor
    [axel-always-starts] always lets Axel start
    [builder-scores] gives a triangle to its builder
    [margin-not-turned] always prints Axel's margin
    [all-cards-red] reads every card as red
    [two-digit-ranks] reads one digit of a rank
    [greedy] plays greedily
    [all-cards-black] reads every card as black
    [result-reversed] reverses every result
    [two-digit-colours] misreads the colour of ranks 10 to 13
    [last-card-unplayed] leaves the last card unplayed
    [birgit-always-starts] always lets Birgit start
    [named-player-starts] lets the named player start
    [other-player-starts] lets the wrong player start
    [ninth-card-decides-start] lets the ninth card decide who starts
    [margin-always-birgits] always prints Birgit's margin
    [margin-always-starters] always prints the first player's margin
    [hold-not-tried] does not try holding when it can build
    [empty-hand-must-hold] always holds with an empty hand
    [holds-with-full-hand] holds a second card
    [drawn-card-never-laid] never lays the drawn card while holding one
    [no-floor-while-holding] lays no floor while holding a card
    [peaks-never-built] never builds a peak
    [first-site-only] tries only the first free place
    [upper-valleys-missed] misses the upper valleys
    [base-valley-missed] misses a valley of the base
    [hand-wrong-after-floor] holds the wrong card after a floor
    [hand-kept-after-peak] keeps the held card after a peak
    [hand-shared] gives both players one hand
    [valley-of-outer-cards] makes a valley of the wrong cards
    [minority-scores] gives a triangle to the wrong colour
    [floor-colour-scores] scores a triangle by its floor's colour
    [majority-by-rank] finds the majority by ranks
    [majority-miscounted] needs three cards for a majority
    [gifts-not-scored] does not score the opponent's triangles
    [floors-not-scored] does not score floors
    [peaks-not-scored] does not score all of a peak
    [held-floor-scored-as-drawn] scores the drawn card for a held floor
    [held-cards-wrong-sign] scores held cards with the wrong sign
    [held-cards-never-subtracted] never subtracts a held card
    [one-hand-not-scored] scores only one player's held card
    [best-starts-at-zero] starts the best value at 0
    [opponent-helps] lets both players help one side
    [max-and-min-swapped] lets both players try to lose
   *[other] { $id }
}

## Facts, which follow "Fails on cases where"

fact-birgit-asked = Birgit is asked
fact-axel-asked = Axel is asked
fact-birgit-starts = Birgit starts
fact-axel-starts = Axel starts
fact-named-player-starts = the named player starts
fact-named-player-moves-second = the named player moves second
fact-result-tie = the result is a tie
fact-result-no-tie = the result is no tie
fact-named-player-wins = the named player wins
fact-named-player-loses = the named player loses
fact-axel-wins = Axel wins
fact-birgit-wins = Birgit wins
fact-starter-wins = the player who starts wins
fact-starter-loses = the player who starts loses
fact-rank-above-9 = a rank is above 9
fact-m = M is { $amount }
fact-margin = the margin is { $amount }
fact-card-left = best play leaves a card in a hand
fact-card-left-to-axel = best play leaves a card in Axel's hand
fact-card-left-to-birgit = best play leaves a card in Birgit's hand
fact-other-colour-left = best play leaves a player with a card of the other colour
fact-peak = best play stands a peak
fact-held-card-laid = best play lays a held card
fact-upper-floor = best play lays a floor on new peaks
fact-upper-peak = best play stands a peak above new peaks
fact-left-valley = best play uses the left valley
fact-middle-valley = best play uses the middle valley
fact-right-valley = best play uses the right valley
fact-plain-triangle = best play closes a triangle of one colour
fact-triangle-for-axel = best play closes a triangle for Axel
fact-triangle-for-birgit = best play closes a triangle for Birgit

## Shapes, which follow "In each failure,"

shape-wrong-sign = the margin has the wrong sign
shape-twice = the margin is twice the right one
shape-half = the margin is half the right one
shape-tie = the program says that the game is a tie
shape-huge = the margin is far beyond any game's, as if a search's starting value or an unset variable were printed
shape-off-by-256 = the margin is off by 256, as if kept in a char
shape-earlier-margin = the margin is that of the game before
shape-off-by-earlier = the margin is off by that of the game before
shape-too-small = the winner is right, but the margin is too small
shape-too-large = the winner is right, but the margin is too large
shape-favours-starter = the result is too good for the player who starts
shape-favours-second = the result is too good for the player who moves second
shape-favours-named = the result is too good for the named player
shape-favours-other = the result is too bad for the named player
shape-reachable = the margin is that of a legal game but not of the best one, so look at the moves tried and the search before the scoring
shape-unreachable = no legal game ends with that margin, so look at how moves are made, undone and scored
shape-given-as = the margin is given as { $said }
shape-favours-by = the result is { $by } too good for { $favoured }
shape-off-by = the margin is off by { $by }
shape-favours = the result is too good for { $favoured }
