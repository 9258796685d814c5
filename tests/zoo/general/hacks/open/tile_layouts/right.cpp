#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    long long n;
    size_t k;
    cin >> n >> k;
    vector<long long> widths;
    for (long long d = 1; d * d <= n; d++) {
        if (n % d != 0) continue;
        widths.push_back(d);
        if (d * d != n) widths.push_back(n / d);
    }
    sort(widths.begin(), widths.end());
    cout << (k <= widths.size() ? widths[k - 1] : -1) << "\n";
}
