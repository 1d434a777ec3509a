#include <iostream>
#include <vector>
#include <string>
#include <map>
using namespace std;

struct Point
{
    int r, c, dir, parent;
};

map<char, int> code;
vector<Point> nodes;
vector<Point> result;
vector<vector<vector<int> > > mask;
int state[11][11];

void printMaze()
{
    for (int i = 1; i <= 9; i++, cout << endl)
        for (int j = 1; j <= 9; j++)
            cout << mask[i][j][0] << ' ';
}

Point forward(Point p, int dir, int index)
{
    Point n = {p.r, p.c, dir, index};
    if (dir % 2 == 0) n.r += dir - 1;
    else n.c += 2 - dir;
    return n;
}

int search(Point s, int gr, int gc)
{
    nodes.clear();
    nodes.push_back(s);
    nodes.push_back(forward(s, s.dir, 0));
    if (nodes[1].r == gr || nodes[1].c == gc) return 1;
    for (int i = 1; i < nodes.size(); i++)
    {
        Point p = nodes[i];
        if (state[p.r][p.c] & (1 << p.dir)) continue;
        state[p.r][p.c] |= 1 << p.dir;
        for (int t = 0; t < 4; t++)
        {
            if ((mask[p.r][p.c][p.dir] & (1 << t)) == 0) continue;
            nodes.push_back(forward(p, (p.dir + t) % 4, i));
            if (nodes.back().r == gr && nodes.back().c == gc) return nodes.size() - 1;
        }
    }
    return -1;
}

int main()
{
    code['N'] = 0; code['E'] = 1; code['S'] = 2; code['W'] = 3;
    code['F'] = 1; code['R'] = 2; code['L'] = 8;
    string name, s;
    while (cin >> name, name != "END")
    {
        Point start;
        int gr, gc, r, c;
        cin >> start.r >> start.c >> s >> gr >> gc;
        start.dir = code[s[0]];
        start.parent = -1;
        mask.resize(11, vector<vector<int> >(11, vector<int>(4, 0)));
        for (int i = 0; i < 11; i++)
            for (int j = 0; j < 11; j++) state[i][j] = 0;
        while (cin >> r, r)
        {
            cin >> c;
            while (cin >> s, s[0] != '*')
                for (int i = 1; i < s.size(); i++) mask[r][c][code[s[0]]] |= code[s[i]];
        }
        cout << name << endl;
        int k = search(start, gr, gc);
        if (k == -1)
        {
            cout << "  No Solution Possible" << endl;
            result.clear();
            continue;
        }

        for (; k != -1; k = nodes[k].parent) result.insert(result.begin(), nodes[k]);
        for (int i = 0; i < result.size(); i++)
        {
            cout << (i % 10 == 0 ? "\t" : " ") << "(" << result[i].r << "," << result[i].c << ")";
            if ((i + 1) % 10 == 0 || i + 1 == result.size()) cout << endl;
        }
    }
    return 0;
}
