#include <cstdio>
#include <cstring>
#define FOR(i, n) for (int i = 0; i < (n); i++)
const int BIG = 99999;
int dist[11][11][4], from[11][11][4];
bool e[11][11][4][4];
int di[4] = {-1, 0, 1, 0}, dj[4] = {0, 1, 0, -1};
int ansi[400], ansj[400];

int id(char c) { FOR(i, 4) if ("NESW"[i] == c) return i; return -1; }

void dump() {
  FOR(i, 11) { FOR(j, 11) printf("%6d", dist[i][j][0]); puts(""); }
}

int main() {
  char name[32], w[8], c;
  int si, sj, ti, tj;
  while (scanf("%s", name) == 1) {
    if (!strcmp(name, "END")) return 0;
    scanf("%d %d %c %d %d", &si, &sj, &c, &ti, &tj);
    memset(e, 0, sizeof e);
    for (int i, j; scanf("%d", &i) == 1 && i;) {
      scanf("%d", &j);
      while (scanf("%s", w) == 1 && w[0] != '*') {
        int d = id(w[0]);
        if (strchr(w, 'F')) e[i][j][d][d] = 1;
        if (strchr(w, 'L')) e[i][j][d][(d + 3) % 4] = 1;
        if (strchr(w, 'R')) e[i][j][d][(d + 1) % 4] = 1;
      }
    }
    FOR(i, 11) FOR(j, 11) FOR(d, 4) dist[i][j][d] = BIG;
    dist[si + di[id(c)]][sj + dj[id(c)]][id(c)] = 1;
    // bellman ford
    FOR(round, 9) {
      bool changed = false;
      FOR(i, 11) FOR(j, 11) FOR(d, 4) if (dist[i][j][d] < BIG) FOR(k, 4) if (e[i][j][d][k]) {
        int a = i + di[k], b = j + dj[k];
        if (dist[a][b][k] > dist[i][j][d] + 1) {
          dist[a][b][k] = dist[i][j][d] + 1;
          from[a][b][k] = d;
          changed = true;
        }
      }
      if (!changed) break;
    }
    // dump();
    int d = 0;
    FOR(k, 3) if (dist[ti][tj][k] < dist[ti][tj][d]) d = k;
    puts(name);
    if (dist[ti][tj][d] == BIG) {
      puts("No Solution Possible");
      continue;
    }
    int n = 0;
    while (1) {
      ansi[n] = ti, ansj[n++] = tj;
      bool first = dist[ti][tj][d] == 1;
      int pd = from[ti][tj][d];
      ti -= di[d], tj -= dj[d], d = pd;
      if (first) break;
    }
    ansi[n] = si, ansj[n++] = sj;
    FOR(i, n) printf("%s(%d,%d)%s", i % 10 ? " " : "  ", ansi[n - 1 - i], ansj[n - 1 - i], i % 10 == 9 || i == n - 1 ? "\n" : "");
  }
}
