#include <algorithm>
#include <cstdio>
using namespace std;

int a[300005];

void quicksort(int l, int r) {
    int i = l, j = r, pivot = a[(l + r) / 2];
    while (i <= j) {
        while (a[i] < pivot) i++;
        while (a[j] > pivot) j--;
        if (i <= j) swap(a[i++], a[j--]);
    }
    if (l < j) quicksort(l, j);
    if (i < r) quicksort(i, r);
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    quicksort(0, n - 1);
    long long elapsed = 0, total = 0;
    for (int i = 0; i < n; i++) {
        total += elapsed;
        elapsed += a[i];
    }
    printf("%lld\n", total);
}
