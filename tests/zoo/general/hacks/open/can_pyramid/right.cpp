#include <iostream>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        long long n, low = 1, high = 2000000000;
        cin >> n;
        while (high - low > 1) {
            long long middle = (low + high) / 2;
            if (middle * (middle + 1) / 2 <= n) low = middle;
            else high = middle;
        }
        cout << low << "\n";
    }
}
