#include <bits/stdc++.h>
using namespace std;

struct Item {
    int cost, r, c, d;
    string trail;
    bool operator<(const Item& other) const { return cost < other.cost; }
};

static string pt(int r, int c) { return "(" + to_string(r) + "," + to_string(c) + ")"; }

int main() {
    const string H = "NESW";
    string name;
    while (getline(cin >> ws, name) && name != "END") {
        int r, c, gr, gc;
        char h;
        cin >> r >> c >> h >> gr >> gc;
        unordered_map<int, set<char>> signs;
        auto key = [](int r, int c, int d) { return r * 1000 + c * 10 + d; };
        for (int a, b; cin >> a && a;) {
            string rest, w;
            cin >> b;
            getline(cin, rest, '*');
            stringstream ss(rest);
            while (ss >> w) signs[key(a, b, H.find(w[0]))].insert(w.begin() + 1, w.end());
        }
        priority_queue<Item> pq;
        unordered_set<int> closed;
        auto step = [&](Item it, int d) {
            if (d == 0) it.r--;
            else if (d == 1) it.c++;
            else if (d == 2) it.r++;
            else it.c--;
            it.d = d;
            it.trail += (it.cost % 10 == 0 ? "\n  " : " ") + pt(it.r, it.c);
            it.cost++;
            pq.push(it);
        };
        step(Item{1, r, c, 0, "  " + pt(r, c)}, H.find(h));
        cout << name << '\n';
        bool ok = false;
        while (!pq.empty()) {
            Item u = pq.top();
            pq.pop();
            if (!closed.insert(key(u.r, u.c, u.d)).second) continue;
            if (u.r == gr && u.c == gc) {
                cout << u.trail;
                if (u.cost % 10) cout << '\n';
                ok = true;
                break;
            }
            for (char t : signs[key(u.r, u.c, u.d)]) {
                if (t == 'F') step(u, u.d);
                if (t == 'L') step(u, (u.d - 1) % 4);
                if (t == 'R') step(u, (u.d + 1) % 4);
            }
        }
        if (!ok) cout << "  No Solution Possible\n";
    }
}
