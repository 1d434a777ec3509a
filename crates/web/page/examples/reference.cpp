#include <stdio.h>

int main() {
    int n, a[200];
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    int best = a[0];
    for (int first = 0; first < n; first++)
        for (int last = first, sum = 0; last < n; last++)
            if ((sum += a[last]) > best) best = sum;
    printf("%d\n", best);
}
