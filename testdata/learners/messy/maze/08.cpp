#include <stdio.h>
#include <string.h>
#include <ctype.h>

struct P { int x, y, d; } que[1000], fa[11][11][4], way[1000];
int can[11][11][4];
bool used[11][11][4];
int mx[] = {-1, 0, 1, 0}, my[] = {0, 1, 0, -1};
char name[100];

int nextch() {
    int c = getchar();
    while (c != EOF && isspace(c)) c = getchar();
    return c;
}
int todir(int c) { return c == 'N' ? 0 : c == 'E' ? 1 : c == 'S' ? 2 : 3; }
bool getname() {
    int n = 0, c = nextch();
    if (c == EOF) return false;
    name[n++] = c;
    c = getchar();
    while (isalpha(c) || (c >= '1' && c <= '9')) { name[n++] = c; c = getchar(); }
    while (c != '\n' && c != EOF) c = getchar();
    name[n] = 0;
    return strcmp(name, "END") != 0;
}

int main() {
    while (getname()) {
        int x0 = nextch() - '0';
        int y0 = nextch() - '0';
        int d0 = todir(nextch());
        int ex = nextch() - '0';
        int ey = nextch() - '0';
        memset(can, 0, sizeof(can));
        memset(used, 0, sizeof(used));
        int c;
        while ((c = nextch()) != '0') {
            int x = c - '0', y = nextch() - '0', d = 0;
            while ((c = nextch()) != '*') {
                switch (c) {
                case 'F': can[x][y][d] |= 1 << d; break;
                case 'L': can[x][y][d] |= 1 << (d + 3) % 4;
                case 'R': can[x][y][d] |= 1 << (d + 1) % 4; break;
                default: d = todir(c);
                }
            }
        }
        P s = {x0 + mx[d0], y0 + my[d0], d0}, u;
        int h = 0, t = 0, ok = 0;
        que[t++] = s;
        used[s.x][s.y][s.d] = 1;
        while (h < t) {
            u = que[h++];
            if (u.x == ex && u.y == ey) { ok = 1; break; }
            for (int d = 0; d < 4; d++) if (can[u.x][u.y][u.d] >> d & 1) {
                P v = {u.x + mx[d], u.y + my[d], d};
                if (used[v.x][v.y][d]) continue;
                used[v.x][v.y][d] = 1;
                fa[v.x][v.y][d] = u;
                que[t++] = v;
            }
        }
        printf("%s\n", name);
        if (!ok) { printf("  No Solution Possible\n"); continue; }
        int n = 0;
        while (u.x != s.x || u.y != s.y) { way[n++] = u; u = fa[u.x][u.y][u.d]; }
        printf("  (%d,%d) (%d,%d)", x0, y0, s.x, s.y);
        for (int k = 2; n--; k++) {
            if (k % 10 == 0) printf("\n ");
            printf(" (%d,%d)", way[n].x, way[n].y);
        }
        putchar('\n');
    }
    return 0;
}
