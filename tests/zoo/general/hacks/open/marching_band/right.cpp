#include <cmath>
#include <iostream>
using namespace std;

long long multiply(long long a, long long b, long long m) { return (__int128)a * b % m; }

long long power(long long a, long long e, long long m) {
    long long result = 1;
    for (; e > 0; e /= 2, a = multiply(a, a, m)) {
        if (e % 2) result = multiply(result, a, m);
    }
    return result;
}

bool is_prime(long long n) {
    for (long long a : {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}) {
        if (n % a == 0) return n == a;
        long long d = n - 1;
        while (d % 2 == 0) d /= 2;
        long long x = power(a, d, n);
        if (x == 1) continue;
        for (; d < n - 1 && x != n - 1; d *= 2) x = multiply(x, x, n);
        if (d == n - 1) return false;
    }
    return true;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        long long n, ways = 1;
        cin >> n;
        for (long long p = 2; p <= 1000000 && p <= n; p++) {
            int exponent = 0;
            for (; n % p == 0; n /= p) exponent++;
            ways *= exponent + 1;
        }
        // What is left has at most two prime factors.
        long long root = llround(sqrtl(n));
        if (n > 1) ways *= is_prime(n) ? 2 : root * root == n ? 3 : 4;
        cout << ways << "\n";
    }
}
