#include <cstdio>
int n, a[200000];
int main() {
    long long pairs = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", a + i);
        for (int j = 0; j < i; j++) pairs += a[j] == a[i];
    }
    printf("%lld\n", pairs);
}
