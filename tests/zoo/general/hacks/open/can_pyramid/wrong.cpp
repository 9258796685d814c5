#include <cmath>
#include <iostream>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        long long n;
        cin >> n;
        long long height = (sqrt(8 * n + 1) - 1) / 2;
        cout << height << "\n";
    }
}
