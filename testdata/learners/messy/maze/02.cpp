#include <bits/stdc++.h>
using namespace std;
typedef tuple<int, int, char> State;

map<char, pair<int, int>> delta = {{'N', {-1, 0}}, {'S', {1, 0}}, {'E', {0, 1}}, {'W', {0, -1}}};
map<string, char> after = {
    {"NF", 'N'}, {"NL", 'W'}, {"NR", 'E'},
    {"SF", 'S'}, {"SL", 'E'}, {"SR", 'W'},
    {"EF", 'E'}, {"EL", 'N'}, {"ER", 'S'},
    {"WF", 'W'}, {"WL", 'N'}, {"WR", 'N'}};

int main() {
    ios::sync_with_stdio(false);
    string name;
    while (cin >> name && name.substr(0, 3) != "END") {
        int sr, sc, gr, gc;
        char sd;
        cin >> sr >> sc >> sd >> gr >> gc;
        map<State, string> signs;
        int r, c;
        while (cin >> r && r) {
            cin >> c;
            string w;
            while (cin >> w && w != "*") signs[State(r, c, w[0])] += w.substr(1);
        }
        State first(sr + delta[sd].first, sc + delta[sd].second, sd);
        map<State, State> from;
        set<State> seen{first};
        deque<State> q{first};
        State last = first;
        bool found = false;
        while (!q.empty() && !found) {
            State u = q.front();
            q.pop_front();
            for (char t : signs[u]) {
                char nd = after[string{get<2>(u), t}];
                State v(get<0>(u) + delta[nd].first, get<1>(u) + delta[nd].second, nd);
                if (!seen.insert(v).second) continue;
                from[v] = u;
                q.push_back(v);
                if (get<0>(v) == gr && get<1>(v) == gc) {
                    found = true;
                    last = v;
                    break;
                }
            }
        }
        cout << name << "\n";
        if (!found) {
            cout << "  No Solution possible\n";
            continue;
        }
        list<pair<int, int>> route;
        for (State s = last;; s = from[s]) {
            route.emplace_front(get<0>(s), get<1>(s));
            if (s == first) break;
        }
        route.emplace_front(sr, sc);
        size_t k = 0;
        for (auto &p : route) {
            cout << (k % 10 ? " " : "  ") << "(" << p.first << "," << p.second << ")";
            if (++k % 10 == 0 || k == route.size()) cout << "\n";
        }
    }
}
