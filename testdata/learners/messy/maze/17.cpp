#include <cstdio>
#include <cstring>
#include <vector>
#include <queue>
#include <algorithm>
using namespace std;

const int MAXN = 12;
const char DIR[] = "NESW", TURN[] = "FLR";
const int dr[] = { -1, 0, 1, 0 }, dc[] = { 0, 1, 0, -1 };
struct Node { int r, c, dir; };
int d[MAXN][MAXN][4], edge[MAXN][MAXN][4][3];
Node p[MAXN][MAXN][4], st, ed;
char name[30];

inline bool inside(Node a) { return a.r > 0 && a.r < 9 && a.c > 0 && a.c <= 9; }

bool input() {
	char buf[10];
	if (scanf("%s", name) != 1 || strcmp(name, "END") == 0) return false;
	scanf("%d %d %s %d %d", &st.r, &st.c, buf, &ed.r, &ed.c);
	st.dir = strchr(DIR, buf[0]) - DIR;
	memset(edge, 0, sizeof(edge));
	int r, c;
	while (scanf("%d", &r) && r) {
		scanf("%d", &c);
		while (scanf("%s", buf) && buf[0] != '*')
			for (char *t = buf + 1; *t; ++t)
				edge[r][c][strchr(DIR, buf[0]) - DIR][strchr(TURN, *t) - TURN] = 1;
	}
	return true;
}

void output(Node u) {
	vector<Node> v;
	for (int k = d[u.r][u.c][u.dir]; k > 0; --k) {
		v.push_back(u);
		u = p[u.r][u.c][u.dir];
	}

	reverse(v.begin(), v.end());
	for (int i = 0; i < v.size(); i += 10) {
		putchar(' ');
		for (int j = i; j < i + 10 && j < v.size(); ++j) printf(" (%d,%d)", v[j].r, v[j].c);
		putchar('\n');
	}
}

void bfs() {
	memset(d, 0, sizeof(d));
	Node u = { st.r + dr[st.dir], st.c + dr[st.dir], st.dir };
	queue<Node> q;
	q.push(u);
	d[u.r][u.c][u.dir] = 1;
	while (!q.empty()) {
		u = q.front(); q.pop();
		if (u.r == ed.r && u.c == ed.c) return output(u);
		for (int i = 0; i < 3; ++i) if (edge[u.r][u.c][u.dir][i]) {
			int k = (u.dir + (i == 1 ? 3 : i == 2 ? 1 : 0)) % 4;
			Node v = { u.r + dr[k], u.c + dc[k], k };
			if (inside(v) && !d[v.r][v.c][k]) {
				d[v.r][v.c][k] = d[u.r][u.c][u.dir] + 1;
				p[v.r][v.c][k] = u;
				q.push(v);
			}
		}
	}
	puts("  No Solution Possible");
}

int main() {
	//freopen("816.in", "r", stdin);
	freopen("816.out", "w", stdout);
	while (input()) {
		puts(name);
		bfs();
	}
	return 0;
}
