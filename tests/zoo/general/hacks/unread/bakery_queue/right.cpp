#include <algorithm>
#include <cstdio>
using namespace std;

int a[300005];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    sort(a, a + n);
    long long elapsed = 0, total = 0;
    for (int i = 0; i < n; i++) {
        total += elapsed;
        elapsed += a[i];
    }
    printf("%lld\n", total);
}
