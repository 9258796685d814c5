#include <cstdio>
int n, q, first, last, a[200001];
int main() {
    scanf("%d %d", &n, &q);
    for (int i = 1; i <= n; i++) scanf("%d", a + i);
    while (q-- && scanf("%d %d", &first, &last)) {
        long long sum = 0;
        for (int i = first; i <= last; i++) sum += a[i];
        printf("%lld\n", sum);
    }
}
