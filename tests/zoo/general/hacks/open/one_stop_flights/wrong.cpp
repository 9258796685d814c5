#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<int> degree(n + 1);
    for (int i = 0; i < m; i++) {
        int u, v;
        scanf("%d %d", &u, &v);
        degree[u]++;
        degree[v]++;
    }
    long long trips = 0;
    for (int v = 1; v <= n; v++) trips += degree[v] * (degree[v] - 1);
    printf("%lld\n", trips);
}
