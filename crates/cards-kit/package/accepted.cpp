// Minimax with alpha-beta pruning.
//
// The house has six sites: 0, 1 and 2 between the first four peaks, 3 and 4 above them, and 5 at
// the top. A site collects two slopes, then a floor, then a peak. All that matters of its cards
// is their sum, if a red card counts as 100 more than its rank.
#include <algorithm>
#include <array>
#include <iostream>
#include <string>
#include <vector>

const int RED = 100, VALLEY = 2, FLOORED = 3, PEAKED = 4;
// The sites that get the left and the right slope of a site's peak. 6 is nowhere.
const int ABOVE[6][2] = {{6, 3}, {3, 4}, {4, 6}, {6, 5}, {5, 6}, {6, 6}};

struct Table {
    std::array<int, 7> stage{}, sum{};  // of the cards in each site's next triangle
    std::array<int, 2> hand{};          // Axel's and Birgit's; 0 is empty
};

std::vector<int> deck;

int triangle(int sum) { return sum >= 2 * RED ? sum % RED : -(sum % RED); }

// Whoever holds it, a red card is good for Axel and a black one for Birgit.
int in_hand(int card) { return card > RED ? card - RED : -card; }

// What the mover nets from here on, if that lies between alpha and beta.
int search(const Table& table, int mover, size_t next, int alpha, int beta) {
    const int sign = mover == 0 ? 1 : -1;
    if (next == deck.size()) return sign * (in_hand(table.hand[0]) + in_hand(table.hand[1]));
    const int drawn = deck[next], held = table.hand[mover];

    auto consider = [&](Table after, int kept, int gain) {
        if (alpha >= beta) return;  // the opponent will not allow this position anyway
        after.hand[mover] = kept;
        const int reply = search(after, 1 - mover, next + 1, gain - beta, gain - alpha);
        alpha = std::max(alpha, gain - reply);
    };
    if (!held) consider(table, drawn, 0);
    for (int site = 0; site < 6; site++) {
        for (auto [first, second] : {std::pair{drawn, held}, std::pair{held, drawn}}) {
            if (table.stage[site] == VALLEY && first) {
                Table after = table;
                after.stage[site] = FLOORED;
                after.sum[site] = first;
                consider(after, second, sign * triangle(table.sum[site] + first));
            } else if (table.stage[site] == FLOORED && held) {
                Table after = table;
                after.stage[site] = PEAKED;
                for (int side : {0, 1}) {
                    after.stage[ABOVE[site][side]]++;
                    after.sum[ABOVE[site][side]] += side == 0 ? first : second;
                }
                consider(after, 0, sign * triangle(table.sum[site] + drawn + held));
            }
        }
    }
    return alpha;
}

int main() {
    std::string name;
    for (int number = 1, top_rank; std::cin >> name >> top_rank; number++) {
        deck.resize(2 * top_rank);
        for (int& card : deck) {
            char colour;
            std::cin >> card >> colour;
            if (colour == 'R') card += RED;
        }
        Table table;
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
