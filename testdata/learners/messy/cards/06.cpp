#include <iostream>
#include <string>
#include <vector>
#include <cstdlib>
using namespace std;

struct Card
{
    int rank;
    char colour;
};

struct Spot
{
    bool hasFloor, hasPeak;
    Card floor, left, right;
};

class House
{
public:
    vector<Spot> spots;
    Card hand[2];
    int points[2];

    void score(Card a, Card b, Card c, int player)
    {
        int blacks = (a.colour == 'B') + (b.colour == 'B') + (c.colour == 'B');
        points[blacks > 2] += a.rank + b.rank + c.rank;
    }
};

// spots 0-3 are the ground, 4-6 the next storey, then 7-8, then 9
int belowLeft[10] = {0, 0, 0, 0, 0, 1, 2, 4, 5, 7};
int belowRight[10] = {0, 0, 0, 0, 1, 2, 3, 5, 6, 7};
vector<Card> cards;
Card none = {0, ' '};

int minimax(House h, int index, int player, int low, int high)
{
    if (index == cards.size())
    {
        for (int p = 0; p < 2; p++)
        {
            if (h.hand[p].colour == "RB"[p]) h.points[p] += h.hand[p].rank;

        }
        return h.points[0] - h.points[1];
    }
    vector<House> next;
    Card drawn = cards[index], held = h.hand[player];
    if (held.rank == 0)
    {
        next.push_back(h);
        next.back().hand[player] = drawn;
    }
    for (int i = 4; i < 10; i++)
    {
        Spot a = h.spots[belowLeft[i]], b = h.spots[belowRight[i]], s = h.spots[i];
        for (int way = 0; way < 2; way++)
        {
            Card first = way ? held : drawn, second = way ? drawn : held;
            if (!s.hasFloor && a.hasPeak && b.hasPeak && first.rank != 0)
            {
                House n = h;
                n.spots[i].hasFloor = true;
                n.spots[i].floor = first;
                n.hand[player] = second;
                n.score(a.right, b.left, first, player);
                next.push_back(n);
            }
            if (s.hasFloor && !s.hasPeak && held.rank != 0)
            {
                House n = h;
                n.spots[i].hasPeak = true;
                n.spots[i].left = first;
                n.spots[i].right = second;
                n.hand[player] = none;
                n.score(s.floor, first, second, player);
                next.push_back(n);
            }
        }
    }
    for (int i = 0; i < next.size(); i++)
    {
        int value = minimax(next[i], index + 1, 1 - player, low, high);
        if (player == 0 && value > low) low = value;
        if (player == 1 && value < high) high = value;
    }
    return player == 0 ? low : high;
}

int main()
{
    string who;
    int number = 1, m;
    while (cin >> who && who != "End")
    {
        cin >> m;
        cards.resize(2 * m);
        for (int i = 0; i < 2 * m; i++) cin >> cards[i].rank >> cards[i].colour;
        House h;
        h.spots.resize(10);
        for (int i = 0; i < 4; i++)
        {
            h.spots[i].hasPeak = true;
            h.spots[i].left = cards[2 * i];
            h.spots[i].right = cards[2 * i + 1];
        }
        h.hand[0] = h.hand[1] = none;
        h.points[0] = h.points[1] = 0;
        int result = minimax(h, 8, cards[0].colour == 'B', -5000, 5000);
        if (who == "Birgit") result = -result;
        cout << "Case " << number++ << ": ";
        if (result > 0) cout << who << " wins " << result << endl;
        else if (result < 0) cout << who << " loses " << -result << endl;
        else cout << "Axel and Birgit tie" << endl;
    }
    return 0;
}
