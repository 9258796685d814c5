#include <algorithm>
#include <iostream>
using namespace std;

long long widths[2005];

int main() {
    long long n;
    int k, found = 0;
    cin >> n >> k;
    for (long long d = 1; d * d <= n; d++) {
        if (n % d != 0) continue;
        widths[found++] = d;
        if (d * d != n) widths[found++] = n / d;
    }
    sort(widths, widths + found);
    cout << (k <= found ? widths[k - 1] : -1) << "\n";
}
