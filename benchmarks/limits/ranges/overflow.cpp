#include <cstdio>
int n, q, first, last, sums[200001];
int main() {
    scanf("%d %d", &n, &q);
    for (int i = 1; i <= n; i++) {
        scanf("%d", sums + i);
        sums[i] += sums[i - 1];
    }
    while (q-- && scanf("%d %d", &first, &last)) printf("%d\n", sums[last] - sums[first - 1]);
}
