#include <array>
#include <climits>
#include <cstdlib>
#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

enum Piece : char { Rising, Falling, Flat, Covered };

struct Table {
    std::array<int, 8> card;
    std::array<Piece, 8> piece;
    std::array<int, 2> hand;
};

std::vector<int> deck;
std::unordered_map<std::string, int> cache;

int worth(int a, int b, int c) {
    const int sum = std::abs(a) + std::abs(b) + std::abs(c);
    return (a < 0) + (b < 0) + (c < 0) < 2 ? sum : -sum;
}

std::string encode(const Table& t, size_t turn) {
    std::string key(1, char(turn));
    for (int i = 1; i < 7; ++i) key += char(t.piece[i] == Covered ? 127 : (t.card[i] + 13) * 4 + t.piece[i]);
    key += char(t.hand[0]);
    key += char(t.hand[0]);
    return key;
}

int value(const Table& t, size_t turn, int side) {
    if (turn == deck.size()) return t.hand[0] + t.hand[1];
    const std::string key = encode(t, turn);
    auto hit = cache.find(key);
    if (hit != cache.end()) return hit->second;

    int best = side == 0 ? 0 : INT_MAX;
    auto consider = [&](const Table& next, int gain) {
        const int v = gain + value(next, turn + 1, 1 - side);
        if (side == 0 ? v > best : v < best) best = v;
    };
    const int pair[2] = {deck[turn], t.hand[side]};
    if (pair[1] == 0) {
        Table next = t;
        next.hand[side] = pair[0];
        consider(next, 0);
    }
    for (int i = 1; i < 6; ++i) {
        for (int w = 0; w < (pair[1] ? 2 : 1); ++w) {
            Table next = t;
            next.card[i] = pair[w];
            if (t.piece[i] == Falling && t.piece[i + 1] == Rising) {
                next.piece[i] = Flat;
                next.piece[i + 1] = Covered;
                next.hand[side] = pair[1 - w];
                consider(next, worth(t.card[i], t.card[i + 1], pair[w]));
            } else if (t.piece[i] == Flat && pair[1]) {
                next.card[i + 1] = pair[1 - w];
                next.piece[i] = Rising;
                next.piece[i + 1] = Falling;
                next.hand[side] = 0;
                consider(next, worth(t.card[i], pair[0], pair[1]));
            }
        }
    }
    return cache[key] = best;
}

}  // namespace

int main() {
    std::string player;
    int game = 0;
    while (std::cin >> player && player != "End") {
        int m;
        std::cin >> m;
        deck.clear();

        for (int i = 0; i < 2 * m; ++i) {
            std::string s;
            std::cin >> s;
            deck.push_back(std::stoi(s) * (s.back() == 'R' ? 1 : -1));
        }
        Table t{};
        for (int i = 0; i < 8; ++i) {
            t.card[i] = deck[i];
            t.piece[i] = i % 2 ? Falling : Rising;
        }
        int margin = value(t, 8, deck.front() < 0);
        if (player != "Axel") margin = -margin;
        std::cout << "Case " << ++game << ": ";
        if (margin == 0) std::cout << "Axel and Birgit tie\n";
        else std::cout << player << (margin > 0 ? " wins " : " looses ") << std::abs(margin) << "\n";
    }
}
