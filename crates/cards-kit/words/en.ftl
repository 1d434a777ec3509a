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
notation-key = H holds, F2 lays a floor on site 2, P2 stands a peak there.
    The floor or left card is d (drawn) or h (held).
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

symmetry-colours = The program gives the same answer when every card has the other colour, though that should turn the result round.
symmetry-sides = The answer changes when both the colours and the named player are exchanged, though the game stays the same. So the program does not treat red and black, or Axel and Birgit, alike.
symmetry-mirror = The margin changes when the first eight cards are reversed, though that only mirrors the house. So the program does not treat left and right alike.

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
    [starter-taken-for-axel] takes the first player's margin for Axel's
    [last-card-never-held] does not try holding the last card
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
shape-unreachable = no legal game ends with that margin, so the fault is not only in which move is chosen
shape-given-as = the margin is given as { $said }
shape-favours-by = the result is { $by } too good for { $favoured }
shape-off-by = the margin is off by { $by }
shape-favours = the result is too good for { $favoured }

## What to look for in a program with each known mistake

hint-held-cards-not-scored = You seem to forget the cards still held when the game ends. Each is added to its holder's score if it has the holder's colour, and subtracted if not.
hint-held-cards-always-added = You seem to add a card held at the end to its holder's score whatever its colour. A card of the opponent's colour is subtracted.
hint-one-peak-orientation = You seem to stand each peak only one way round. Either card may be the left slope, and that decides which valleys they form later.
hint-held-card-never-laid = You seem to lay only the drawn card as a floor. A player may also lay the held card, and hold the drawn one instead.
hint-axel-always-starts = Axel seems always to move first. The colour of the deck's first card decides: if it is black, Birgit starts.
hint-builder-scores = You seem to give a triangle to the player who builds it. It goes to the player whose colour is in the majority among its three cards.
hint-margin-not-turned = You seem to print Axel's margin whoever is named. When the case names Birgit, change its sign.
hint-all-cards-red = Every card seems to be read as red. Look at how you read the letter after the rank, and at what you compare it with.
hint-two-digit-ranks = Ranks 10 to 13 seem to be read as one digit. Read the whole number, and then the colour.
hint-greedy = Your players seem to take whatever scores best at once. Perfect play looks ahead to the end of the game: use minimax, with alpha-beta pruning.
hint-all-cards-black = Every card seems to be read as black. Look at how you read the letter after the rank.
hint-result-reversed = Every result seems to be turned round. Either the margin's sign is, or red and black are: Axel is red, and Birgit is black.
hint-two-digit-colours = The colour of a card of rank 10 to 13 seems to be misread. It is the last character, not the second.
hint-last-card-unplayed = The game seems to end one card early. The last card is drawn and played like any other.
hint-birgit-always-starts = Birgit seems always to move first. If the deck's first card is red, Axel starts.
hint-named-player-starts = The player whom the case names seems to move first. The colour of the deck's first card decides who starts.
hint-other-player-starts = The wrong player seems to move first. If the deck's first card is red, Axel starts. If you have that right, check that the maximum and the minimum are not swapped, which gives the same margins.
hint-ninth-card-decides-start = The first card to be drawn seems to decide who starts. It is the very first card of the deck that does.
hint-margin-always-birgits = You seem to print Birgit's margin whoever is named. When the case names Axel, change its sign.
hint-margin-always-starters = You seem to print the margin of whoever moves first. When the case names the other player, change its sign.
hint-starter-taken-for-axel = The result seems to be turned round whenever Birgit starts. If your search returns the margin of whoever moves first, that is not always Axel's.
hint-last-card-never-held = Your players seem not to hold the last card while they can build. With an empty hand, holding is a move on the last turn too.
hint-hold-not-tried = Your players seem not to hold the drawn card while they can build. With an empty hand, holding is always a move.
hint-empty-hand-must-hold = A player with an empty hand seems always to hold the drawn card. It may also be laid as a floor.
hint-holds-with-full-hand = Your players seem to hold the drawn card even when they hold one already. Only an empty hand may hold.
hint-drawn-card-never-laid = A player who holds a card seems never to lay the drawn one as a floor. Either card may be laid.
hint-no-floor-while-holding = A player who holds a card seems never to lay a floor. Either card may be laid, and the other is then held.
hint-peaks-never-built = No peak ever seems to be built. The drawn and the held card may stand on any free floor.
hint-first-site-only = Only the first open valley and the first free floor seem to be tried. Every one of them is a move.
hint-upper-valleys-missed = A valley between two new peaks seems never to be used. Two neighbouring peaks make one on every storey.
hint-base-valley-missed = The first or the last of the three valleys of the base seems never to be used. Check the bounds of your loop.
hint-hand-wrong-after-floor = The hand seems to be wrong after a floor. Of the drawn and the held card, the one that is not laid is then held.
hint-hand-kept-after-peak = The held card seems to stay in the hand after a peak. A peak uses both cards, and leaves the hand empty.
hint-hand-shared = The two players seem to share one hand. Each holds a card of their own.
hint-valley-of-outer-cards = A valley seems to be made of the wrong cards. It has the right card of the left peak and the left card of the right peak.
hint-minority-scores = Triangles seem to go to the wrong player. Two or three red cards score for Axel, and two or three black ones for Birgit.
hint-floor-colour-scores = The colour of the floor alone seems to decide who gets a triangle. The majority of its three cards does.
hint-majority-by-rank = A triangle seems to go to the colour with the higher sum of ranks. Count cards, not ranks.
hint-majority-miscounted = One player seems to get a triangle only if all three cards have their colour. Two of the three are enough.
hint-gifts-not-scored = A triangle of the opponent's colour seems to score nothing. It scores for the opponent, whoever built it.
hint-floors-not-scored = A floor seems to score nothing. It closes a triangle with the two cards of its valley.
hint-peaks-not-scored = A peak seems not to score all three of its cards. It closes a triangle with the floor that it stands on.
hint-held-floor-scored-as-drawn = When the held card is laid as a floor, the triangle seems to be scored with the drawn card instead.
hint-held-cards-wrong-sign = A card held at the end seems to count with the wrong sign. Whoever holds it, a red card is worth its rank to Axel, and a black one to Birgit.
hint-held-cards-never-subtracted = A card of the opponent's colour that is held at the end seems to count for nothing. It is subtracted from its holder's score.
hint-one-hand-not-scored = Only one player's card seems to be scored at the end. Both hands count.
hint-best-starts-at-zero = The best value so far seems to start at 0, so a position in which every move loses counts as even. Start it below any margin.
hint-opponent-helps = Both players seem to play for the same side. One takes the maximum, and the other the minimum.
hint-max-and-min-swapped = Both players seem to play to lose. Look at who takes the maximum, and at whose points count as positive.
hint-too-slow = The search takes too long. A game with M = 13 has 50 million positions. Alpha-beta pruning visits only a small part of them, but Python can be too slow even for that.

## The kinds of test data

kind-smallest = M is 5: two turns
kind-axel-starts = The first card is red
kind-birgit-starts = The first card is black, and it matters
kind-ask-birgit = Birgit's margin is asked for
kind-tie = Drawn games
kind-narrow = Games won or lost by 1
kind-held-at-end = A card of the opponent's colour is held at the end
kind-gifts = It matters that a triangle can score for the opponent
kind-lay-held = Perfect play lays a held card as a floor
kind-sacrifice = The move that scores best at once is a mistake
kind-peak-order = Perfect play needs peaks both ways round
kind-two-digits = M is 10 or 11, so ranks have two digits
kind-many = A file of many short games
kind-every-m = M is 5, 6, 7 and so on, up to 13
kind-random = Shuffled decks of any M
kind-full = Shuffled decks with M of 13
kind-lopsided = Full decks sorted by colour or by rank, then cut
kind-widest = The widest margins known, of about 200
kind-slowest = The slowest decks known for plain alpha-beta
