#include <cstdio>
#include <unordered_map>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    unordered_map<long long, int> seen;
    long long pairs = 0;
    for (int i = 0; i < n; i++) {
        long long x;
        scanf("%lld", &x);
        pairs += seen[x]++;
    }
    printf("%lld\n", pairs);
}
