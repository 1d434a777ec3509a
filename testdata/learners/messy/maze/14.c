#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define QSIZE 16
#define STATES 484

typedef struct { int data[QSIZE]; int front, rear; } Queue;
void init(Queue *q) { q->front = q->rear = 0; }
void push(Queue *q, int v) { q->data[q->rear] = v; q->rear = (q->rear + 1) % QSIZE; }
int pop(Queue *q) { int v = q->data[q->front]; q->front = (q->front + 1) % QSIZE; return v; }
int empty(Queue *q) { return q->front == q->rear; }

int seen[STATES], parent[STATES];
char arrows[STATES][4];
int offset[4] = {-11, 1, 11, -1};
int column;

int heading(char c) { const char *h = "NESW"; return strchr(h, c) - h; }

void point(int cell)
{
    if (column == 10) { printf("\n "); column = 0; }
    printf(" (%d,%d)", cell / 11, cell % 11);
    column++;
}

void trace(int s)
{
    if (parent[s] >= 0) trace(parent[s]);
    point(s / 4);
}

int main(void)
{
    char name[128], line[256], *tok, h;
    int r0, c0, r1, c1, r, c, s, t, k, found;
    Queue q;
    while (fgets(name, sizeof name, stdin)) {
        name[strcspn(name, "\r\n")] = '\0';
        if (strcmp(name, "END") == 0) break;
        fgets(line, sizeof line, stdin);
        sscanf(line, "%d %d %c %d %d", &r0, &c0, &h, &r1, &c1);
        memset(arrows, 0, sizeof arrows);
        memset(seen, 0, STATES);
        while (fgets(line, sizeof line, stdin) && line[0] != '0') {
            r = atoi(strtok(line, " "));
            c = atoi(strtok(NULL, " "));
            while ((tok = strtok(NULL, " \r\n")) && *tok != '*') {
                s = (r * 11 + c) * 4 + heading(*tok);
                while (*++tok)
                    arrows[s][(s + (*tok == 'R' ? 1 : *tok == 'L' ? 3 : 0)) % 4] = 1;
            }
        }
        init(&q);
        s = (r0 * 11 + c0 + offset[heading(h)]) * 4 + heading(h);
        seen[s] = 1;
        parent[s] = -1;
        push(&q, s);
        found = 0;
        while (!empty(&q)) {
            s = pop(&q);
            if (s / 4 == r1 * 11 + c1) { found = 1; break; }
            for (k = 0; k < 4; k++) {
                if (!arrows[s][k]) continue;
                t = (s / 4 + offset[k]) * 4 + k;
                if (!seen[t]) { seen[t] = 1; parent[t] = s; push(&q, t); }
            }
        }
        printf("%s\n ", name);
        if (found) {

            point(r0 * 11 + c0);
            trace(s);
            printf("\n");
        } else
            printf(" No Solution Possible\n");
    }
    return 0;
}
