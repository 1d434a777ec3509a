// Minimax with alpha-beta pruning, which tries the most promising moves first. It is C++11, and
// searches with plain arrays, so that it is quick even where a judge does not optimise.
//
// The house has six sites: 0, 1 and 2 between the first four peaks, 3 and 4 above them, and 5 at
// the top. A site collects two slopes, then a floor, then a peak. All that matters of its cards
// is their sum, if a red card counts as 100 more than its rank.
#include <iostream>
#include <string>

const int RED = 100, VALLEY = 2, FLOORED = 3, PEAKED = 4, NOWHERE = 6;
// The sites that get the left and the right slope of a site's peak.
const int LEFT_ABOVE[] = {NOWHERE, 3, 4, NOWHERE, 5, NOWHERE};
const int RIGHT_ABOVE[] = {3, 4, NOWHERE, 5, NOWHERE, NOWHERE};

struct Table {
    int stage[7], sum[7];  // of the cards in each site's next triangle
    int hand[2];           // Axel's and Birgit's; 0 is empty
};

// A floor lays the first card and keeps the second. A peak has the first card on its left.
// To hold a card is to keep it and build nowhere.
struct Move {
    int site, first, second;
    int gain, promise;  // for the mover: at once, and with the card that is kept
};

int deck[26], deck_size;

int triangle(int sum) { return sum >= 2 * RED ? sum % RED : -(sum % RED); }

// Whoever holds it, a red card is good for Axel and a black one for Birgit.
int in_hand(int card) { return card > RED ? card - RED : -card; }

// Fills `moves`, the most promising first, and returns how many there are.
int list_moves(const Table& table, int sign, int drawn, int held, Move* moves) {
    int count = 0;
    auto add = [&](int site, int first, int second, int points, int kept) {
        const Move move{site, first, second, sign * points, sign * (points + in_hand(kept))};
        int at = count++;
        for (; at > 0 && moves[at - 1].promise < move.promise; at--) moves[at] = moves[at - 1];
        moves[at] = move;
    };
    if (!held) add(NOWHERE, 0, drawn, 0, drawn);
    for (int site = 0; site < NOWHERE; site++) {
        const int sum = table.sum[site];
        if (table.stage[site] == VALLEY) {
            add(site, drawn, held, triangle(sum + drawn), held);
            if (held) add(site, held, drawn, triangle(sum + held), drawn);
        } else if (table.stage[site] == FLOORED && held) {
            const int points = triangle(sum + drawn + held);
            add(site, drawn, held, points, 0);
            add(site, held, drawn, points, 0);
        }
    }
    return count;
}

Table after(Table table, int mover, const Move& move) {
    const int site = move.site;
    table.hand[mover] = move.second;
    if (site == NOWHERE) return table;
    table.sum[site] = move.first;
    if (++table.stage[site] == PEAKED) {
        table.hand[mover] = 0;
        table.stage[LEFT_ABOVE[site]]++;
        table.sum[LEFT_ABOVE[site]] += move.first;
        table.stage[RIGHT_ABOVE[site]]++;
        table.sum[RIGHT_ABOVE[site]] += move.second;
    }
    return table;
}

// What the mover nets from here on, if that lies between alpha and beta.
int search(const Table& table, int mover, int next, int alpha, int beta) {
    const int sign = mover == 0 ? 1 : -1;
    if (next == deck_size) return sign * (in_hand(table.hand[0]) + in_hand(table.hand[1]));
    Move moves[6];  // at most three sites are open, each in two ways
    const int count = list_moves(table, sign, deck[next], table.hand[mover], moves);
    for (int index = 0; index < count; index++) {
        const int gain = moves[index].gain;
        const Table played = after(table, mover, moves[index]);
        const int value = gain - search(played, 1 - mover, next + 1, gain - beta, gain - alpha);
        if (value > alpha) alpha = value;
        if (alpha >= beta) break;  // the opponent will not allow this position anyway
    }
    return alpha;
}

int main() {
    std::string name;
    for (int number = 1, top_rank; std::cin >> name >> top_rank; number++) {
        deck_size = 2 * top_rank;
        for (int index = 0; index < deck_size; index++) {
            char colour;
            std::cin >> deck[index] >> colour;
            if (colour == 'R') deck[index] += RED;
        }
        Table table{};
        for (int site = 0; site < 3; site++) {
            table.stage[site] = VALLEY;
            table.sum[site] = deck[2 * site + 1] + deck[2 * site + 2];
        }
        const int starter = deck[0] > RED ? 0 : 1, named = name == "Axel" ? 0 : 1;
        const int margin = search(table, starter, 8, -1000, 1000) * (starter == named ? 1 : -1);
        std::cout << "Case " << number << ": ";
        if (margin == 0) std::cout << "Axel and Birgit tie\n";
        if (margin > 0) std::cout << name << " wins " << margin << '\n';
        if (margin < 0) std::cout << name << " loses " << -margin << '\n';
    }
}
