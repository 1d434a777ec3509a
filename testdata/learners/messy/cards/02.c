#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int pai[24];
int m;
int shou[2];
int zuo[4][4], you[4][4], di[4][4];

int defen(int a, int b, int c)
{
    int he = abs(a) + abs(b) + abs(c);
    if ((a > 0) + (b > 0) + (c > 0) > 1) return he;
    return -he;
}

int better(int who, int a, int b) { return who == 0 ? (a > b ? a : b) : (a < b ? a : b); }

int sou(int k, int who)
{
    int best = who == 0 ? -9999 : 9999, i, j, h = shou[who], c, s;
    if (k == 2 * m) return abs(shou[0]) - abs(shou[1]);
    c = pai[k];
    if (h == 0) {
        shou[who] = c;
        best = better(who, best, sou(k + 1, !who));
        shou[who] = 0;
    }
    for (i = 1; i < 4; i++)
        for (j = 0; j < 4 - i; j++) {
            if (!di[i][j] && you[i - 1][j] && zuo[i - 1][j + 1]) {
                di[i][j] = c;
                best = better(who, best, defen(c, you[i - 1][j], zuo[i - 1][j + 1]) + sou(k + 1, !who));
                if (h) {
                    di[i][j] = h;
                    shou[who] = c;
                    best = better(who, best, defen(h, you[i - 1][j], zuo[i - 1][j + 1]) + sou(k + 1, !who));

                }
                di[i][j] = 0;
            } else if (di[i][j] && !zuo[i][j] && h) {
                s = defen(di[i][j], h, c);
                shou[who] = 0;
                zuo[i][j] = h; you[i][j] = c;
                best = better(who, best, s + sou(k + 1, !who));
                zuo[i][j] = c; you[i][j] = h;
                best = better(who, best, s + sou(k + 1, !who));
                zuo[i][j] = you[i][j] = 0;
                shou[who] = h;
            }
        }
    return best;
}

int main()
{
    char name[16], yanse;
    int t = 0, i, ans;
    while (scanf("%s", name) == 1 && strcmp(name, "End") != 0) {
        scanf("%d", &m);
        for (i = 0; i < 2 * m; i++) {
            scanf("%d%c", &pai[i], &yanse);
            if (yanse == 'B') pai[i] *= -1;
        }
        shou[0] = shou[1] = 0;
        for (i = 0; i < 4; i++) { zuo[0][i] = pai[2 * i]; you[0][i] = pai[2 * i + 1]; }
        ans = sou(8, pai[0] < 0);
        if (name[0] == 'B') ans = -ans;
        t++;
        if (ans > 0) printf("Case %d: %s wins %d\n", t, name, ans);
        else if (ans < 0) printf("Case %d: %s loses %d\n", t, name, -ans);
        else printf("Case %d: Axel and Brigit tie\n", t);
    }
    return 0;
}
