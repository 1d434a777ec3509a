#include <cstdio>
#include <cstring>
#include <cstdlib>

struct Edge { int to, next; } edge[5000];
int head[500], tot;
char dep[500];
int pre[500], Q[500];
bool inq[500];
const int mv[4] = {-11, 1, 11, -1};

void addedge(int u, int v)
{
    edge[++tot].to = v;
    edge[tot].next = head[u];
    head[u] = tot;
}

int num(char c)
{
    switch (c) { case 'N': return 0; case 'E': return 1; case 'S': return 2; }
    return 3;
}

int bfs(int s, int goal)
{
    int l = 0, r = 0;
    memset(inq, 0, sizeof inq);
    Q[r++] = s; inq[s] = 1; dep[s] = 1;
    while (l < r)
    {
        int u = Q[l++];
        if ((u >> 2) == goal) return u;
        for (int i = head[u]; i; i = edge[i].next)
        {
            int v = edge[i].to;
            if (inq[v]) continue;
            inq[v] = 1; pre[v] = u; dep[v] = dep[u] + 1;
            Q[r++] = v;
        }
    }
    return -1;
}

int main()
{
    char name[50], s[10];
    int a, b, c, d, x, y, out[500];
    while (scanf("%s", name) != EOF && strcmp(name, "END"))
    {
        memset(head, 0, sizeof head);

        scanf("%d%d%s%d%d", &a, &b, s, &c, &d);
        int st = (a * 11 + b + mv[num(s[0])]) << 2 | num(s[0]);
        while (scanf("%d", &x), x)
        {
            scanf("%d", &y);
            while (scanf("%s", s), s[0] != '*')
            {
                int f = num(s[0]), cell = x * 11 + y;
                int g = f;
                for (int i = 1; s[i]; i++)
                {

                    if (s[i] == 'L') g = (f + 3) & 3;
                    if (s[i] == 'R') g = (f + 1) & 3;
                    addedge(cell << 2 | f, (cell + mv[g]) << 2 | g);
                }
            }
        }
        puts(name);
        int t = bfs(st, c * 11 + d);
        if (t == -1) { puts("  No Solution Possible"); continue; }
        int n = dep[t];
        for (int i = n; i >= 1; i--) out[i] = t >> 2, t = pre[t];
        printf("  (%d,%d)", a, b);
        for (int i = 1; i <= n; i++)
            printf(i % 10 ? " (%d,%d)" : "\n  (%d,%d)", out[i] / 11, out[i] % 11);
        puts("");
    }
    return 0;
}
