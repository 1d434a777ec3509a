#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    srand(atoi(argv[argc - 1]));
    int n = rand() % 200 + 1;
    printf("%d\n", n);
    for (int i = 1; i <= n; i++)
        printf("%d%c", rand() % 100 - 90, i < n ? ' ' : '\n');
}
