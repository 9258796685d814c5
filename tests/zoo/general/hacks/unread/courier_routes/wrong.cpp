#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

const long long INF = 4e18;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<vector<pair<int, int>>> adj(n + 1);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        adj[u].push_back({v, w});
    }
    vector<long long> dist(n + 1, INF);
    dist[1] = 0;
    vector<bool> queued(n + 1);
    queue<int> pending;
    pending.push(1);
    while (!pending.empty()) {
        int u = pending.front();
        pending.pop();
        queued[u] = false;
        for (auto [v, w] : adj[u]) {
            if (dist[u] + w < dist[v]) {
                dist[v] = dist[u] + w;
                if (!queued[v]) {
                    queued[v] = true;
                    pending.push(v);
                }
            }
        }
    }
    for (int v = 1; v <= n; v++) {
        printf("%lld%c", dist[v] == INF ? -1 : dist[v], v == n ? '\n' : ' ');
    }
}
