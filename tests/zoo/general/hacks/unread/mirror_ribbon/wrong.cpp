#include <iostream>
#include <string>
#include <vector>
using namespace std;

const long long MOD = 1000000007, BASE = 31;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string s;
    int q;
    cin >> s >> q;
    int n = s.size();
    vector<long long> power(n + 1, 1), prefix(n + 2), suffix(n + 2);
    for (int i = 1; i <= n; i++) {
        power[i] = power[i - 1] * BASE % MOD;
        prefix[i] = (prefix[i - 1] * BASE + s[i - 1] - 'a' + 1) % MOD;
    }
    for (int i = n; i >= 1; i--) suffix[i] = (suffix[i + 1] * BASE + s[i - 1] - 'a' + 1) % MOD;
    while (q--) {
        int l, r;
        cin >> l >> r;
        long long shift = power[r - l + 1];
        long long a = (prefix[r] - prefix[l - 1] * shift % MOD + MOD) % MOD;
        long long b = (suffix[l] - suffix[r + 1] * shift % MOD + MOD) % MOD;
        cout << (a == b ? "YES\n" : "NO\n");
    }
}
