#include <iostream>
#include <string>
#include <cstring>
using namespace std;

struct Step {
    int row, col, face;
    Step *father;
    Step *next;
};

class LinkQueue {
    Step *head, *tail;
public:
    LinkQueue() { head = tail = NULL; }
    bool isEmpty() { return head == NULL; }
    void clear() { head = tail = NULL; }
    int length() { int n = 0; for (Step *p = head; p; p = p->next) n++; return n; }
    void enQueue(int r, int c, int f, Step *fa) {
        Step *p = new Step;
        p->row = r; p->col = c; p->face = f; p->father = fa; p->next = NULL;
        if (head == NULL) head = p; else tail->next = p;
        tail = p;
    }
    Step *deQueue() { Step *p = head; head = head->next; return p; }
};

LinkQueue Q;
bool go[11][11][4][4];
bool visited[11][11][4];
int mr[4] = {-1, 0, 1, 0}, mc[4] = {0, 1, 0, -1};
int printed;

void show(Step *p) {
    if (p == NULL) return;
    show(p->father);
    if (printed % 10 == 0) cout << endl << "  ";

    cout << "(" << p->row << "," << p->col << ") ";
    printed++;
}

int main() {
    string title, compass = "NESW";
    while (cin >> title) {
        if (title == "END") break;
        Step door = {0, 0, 0, NULL, NULL};
        char ch;
        int er, ec, r, c;
        cin >> door.row >> door.col >> ch >> er >> ec;
        int f = compass.find(ch);
        memset(go, false, sizeof(go));
        memset(visited, false, sizeof(visited));

        while (cin >> r, r != 0) {
            cin >> c;
            string s;
            while (cin >> s, s != "*") {
                int k = compass.find(s[0]);
                for (int i = 1; i < s.length(); i++) {
                    switch (s[i]) {
                    case 'F': go[r][c][k][k] = true; break;
                    case 'R': go[r][c][k][(k + 1) % 4] = true; break;
                    case 'L': go[r][c][k][(k + 3) % 4] = true; break;
                    }
                }
            }
        }
        Q.enQueue(door.row + mr[f], door.col + mc[f], f, &door);
        Step *result = NULL;
        while (!Q.isEmpty()) {
            Step *p = Q.deQueue();
            if (p->row == er && p->col == ec) { result = p; break; }
            if (visited[p->row][p->col][0]) continue;
            visited[p->row][p->col][0] = true;
            for (int k = 0; k < 4; k++)
                if (go[p->row][p->col][p->face][k])
                    Q.enQueue(p->row + mr[k], p->col + mc[k], k, p);
        }
        cout << title;
        printed = 0;
        if (result) show(result);
        else cout << endl << "  No Solution Possible";
        cout << endl;
    }
    return 0;
}
