// The largest sum of one or more neighbours among n numbers.
#include <stdio.h>

int main() {
    int n, best = 0, sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        int a;
        scanf("%d", &a);
        sum = sum > 0 ? sum + a : a;
        if (sum > best) best = sum;
    }
    printf("%d\n", best);
}
