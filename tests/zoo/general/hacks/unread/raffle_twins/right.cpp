#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<long long> a(n);
    for (long long& x : a) scanf("%lld", &x);
    sort(a.begin(), a.end());
    long long pairs = 0, earlier = 0;
    for (int i = 1; i < n; i++) {
        earlier = a[i] == a[i - 1] ? earlier + 1 : 0;
        pairs += earlier;
    }
    printf("%lld\n", pairs);
}
