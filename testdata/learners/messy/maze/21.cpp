#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
// search backwards from the goal, then walk down the distances
int f[12][12][4];
char ok[12][12][4][4];
int ax[] = {0, 1, 0, -1}, ay[] = {1, 0, -1, 0};
char nm[25], t[9];
int D(char c) { return c == 'E' ? 0 : c == 'S' ? 1 : c == 'W' ? 2 : 3; }
int main() {
  int x, y, gx, gy, a, b;
  while (scanf("%s", nm) > 0 && nm[0] != 'E') {
    scanf("%d%d%s%d%d", &x, &y, t, &gx, &gy);
    int d = D(*t);
    memset(ok, 0, sizeof ok), memset(f, -1, sizeof f);
    while (scanf("%d", &a), a)
      for (scanf("%d", &b); scanf("%s", t), *t != '*';)
        for (int i = 1; t[i]; i++)
          ok[a][b][D(*t)][(D(*t) + (t[i] == 'R') + 3 * (t[i] == 'L')) % 4] = 1;
    queue<int> q;
    for (int k = 1; k < 4; k++) f[gx][gy][k] = 0, q.push(gx * 100 + gy * 10 + k);
    for (; q.size(); q.pop()) {
      int u = q.front(), k = u % 10;
      a = u / 100 - ax[k], b = u / 10 % 10 - ay[k];
      for (int j = 0; j < 4; j++)
        if (ok[a][b][j][k] && f[a][b][j] < 0)
          f[a][b][j] = f[u / 100][u / 10 % 10][k] + 1, q.push(a * 100 + b * 10 + j);
    }
    printf("%s\n", nm);
    if (f[x + ax[d]][y + ay[d]][d] < 0) {
      printf("  No Solution Possible\n");
      continue;
    }
    printf("  (%d,%d)", x, y);
    for (int n = 1;; n++) {
      x += ax[d], y += ay[d];
      printf("%s (%d,%d)", n % 10 ? "" : "\n ", x, y);
      if (!f[x][y][d]) break;
      for (int k = 0; k < 4; k++) {
        if (!ok[x][y][d][k]) continue;
        int g = f[x + ax[k]][y + ay[k]][k];
        if (g < f[x][y][d]) { d = k; break; }
      }
    }
    printf("\n");
  }
}
