#include <stdio.h>
#include <string.h>

int ditu[12][12][4][3];
int biaoji[12][12][4];
int qx[500], qy[500], qf[500], qian[500];
int lux[82], luy[82];
int dx[4] = {-1, 0, 1, 0}, dy[4] = {0, 1, 0, -1};

int fangxiang(char c)
{
	if (c == 'N') return 0;
	if (c == 'E') return 1;
	if (c == 'S') return 2;
	return 3;
}

void shuchu(int k, int x, int y)
{
	int n = 0, i, geshu = 0;
	while (k != -1) {
		lux[n] = qx[k];
		luy[n] = qy[k];
		n++;
		k = qian[k];
	}
	lux[n] = x; luy[n] = y;
	printf(" ");
	for (i = n; i >= 0; i--) {
		if (geshu == 10) {
			printf("\n");
			geshu = 0;
		}
		printf(" (%d,%d)", lux[i], luy[i]);
		geshu++;
	}
	printf("\n");
}

int main()
{
	char mingzi[30], s[10];
	int x, y, zx, zy, f, a, b, i, tou, wei, temp;
	while (scanf("%s", mingzi) == 1 && strcmp(mingzi, "END")) {
		memset(ditu, 0, sizeof ditu);
		memset(biaoji, 0, sizeof biaoji);
		scanf("%d %d %s %d %d", &x, &y, s, &zx, &zy);
		f = fangxiang(s[0]);
		while (scanf("%d", &a) == 1 && a) {
			scanf("%d", &b);
			while (scanf("%s", s) == 1 && s[0] != '*')
				for (i = 1; i < 3 && s[i]; i++) {
					if (s[i] == 'L') ditu[a][b][fangxiang(s[0])][0] = 1;
					if (s[i] == 'F') ditu[a][b][fangxiang(s[0])][1] = 1;
					if (s[i] == 'R') ditu[a][b][fangxiang(s[0])][2] = 1;
				}
		}
		puts(mingzi);
		tou = 0; wei = 1;
		qx[0] = x + dx[f]; qy[0] = y + dy[f]; qf[0] = f; qian[0] = -1;
		biaoji[qx[0]][qy[0]][f] = 1;
		while (tou < wei) {
			if (qx[tou] == zx && qy[tou] == zy) break;
			for (i = 0; i < 3; i++) {
				if (!ditu[qx[tou]][qy[tou]][qf[tou]][i]) continue;
				f = (qf[tou] + i + 3) % 4;
				a = qx[tou] + dx[f];
				b = qy[tou] + dy[f];
				if (biaoji[a][b][f]) continue;
				biaoji[a][b][f] = 1;
				qx[wei] = a; qy[wei] = b; qf[wei] = f; qian[wei++] = tou;
			}
			tou++;
		}
		if (tou == wei) puts("  No Solution Possible");
		else shuchu(tou, x, y);
	}
	return 0;
}
