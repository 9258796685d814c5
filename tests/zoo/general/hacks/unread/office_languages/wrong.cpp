#include <cstdio>
#include <set>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<int> boss(n + 1), language(n + 1), answer(n + 1);
    for (int v = 2; v <= n; v++) scanf("%d", &boss[v]);
    for (int v = 1; v <= n; v++) scanf("%d", &language[v]);
    vector<set<int>> spoken(n + 1);
    for (int v = n; v >= 1; v--) {
        spoken[v].insert(language[v]);
        answer[v] = spoken[v].size();
        set<int>& above = spoken[boss[v]];
        if (above.empty()) above.swap(spoken[v]);
        for (int x : spoken[v]) above.insert(x);
        spoken[v].clear();
    }
    for (int v = 1; v <= n; v++) printf("%d%c", answer[v], v == n ? '\n' : ' ');
}
