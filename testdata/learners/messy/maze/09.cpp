#include <iostream>
#include <vector>
#include <string>
using namespace std;

string rule[11][11][4];
int mark[11][11][4];
int goalx, goaly, best;
vector<int> now, answer;

void dfs(int x, int y, int d)
{
    // d: 0 up 1 right 2 down 3 left
    if (d == 0) x--;
    if (d == 1) y++;
    if (d == 2) x++;
    if (d == 3) y--;
    int len = now.size() + 1;
    if (len >= best) return;
    if (mark[x][y][d] != 0 && mark[x][y][d] <= len) return;
    mark[x][y][d] = len;
    now.push_back(x * 10 + y);
    if (x == goalx && y == goaly)
    {
        best = len;
        answer = now;
    }
    else
    {
        for (int i = 0; i < rule[x][y][d].size(); i++)
        {
            char t = rule[x][y][d][i];
            if (t == 'F') dfs(x, y, d);
            if (t == 'L') dfs(x, y, (d + 3) % 4);
            if (t == 'R') dfs(x, y, (d + 1) % 4);
        }
    }
    now.pop_back();
    mark[x][y][d] = 0;
}

int main()
{
    string name, all = "NESW";
    int kase = 0;
    while (cin >> name && name != "END")
    {
        for (int i = 0; i < 11; i++)
            for (int j = 0; j < 11; j++)
                for (int k = 0; k < 4; k++)
                {
                    rule[i][j][k] = "";
                    mark[i][j][k] = 0;
                }
        int x, y, a, b;
        char d;
        cin >> x >> y >> d >> goalx >> goaly;
        while (cin >> a && a != 0)
        {
            cin >> b;
            string s;
            while (cin >> s && s != "*")
                rule[a][b][all.find(s[0])] += s.substr(1);
        }
        best = 100;
        answer.clear();
        now.assign(1, x * 10 + y);
        dfs(x, y, all.find(d));
        if (kase++) cout << endl;
        cout << name << endl;
        if (answer.empty()) cout << "  No Solution Possible" << endl;
        for (int i = 0; i < answer.size(); i++)
        {
            if (i % 10 == 0) cout << " ";
            cout << " (" << answer[i] / 10 << "," << answer[i] % 10 << ")";
            if (i % 10 == 9 || i == answer.size() - 1) cout << endl;
        }
    }
    return 0;
}
