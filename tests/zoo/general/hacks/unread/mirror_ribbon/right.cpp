#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string s, t = "#";
    int q;
    cin >> s >> q;
    for (char c : s) {
        t += c;
        t += '#';
    }
    // Manacher's algorithm finds the longest palindrome around each centre.
    int n = t.size();
    vector<int> radius(n);
    for (int i = 0, centre = 0, end = 0; i < n; i++) {
        int k = i < end ? min(end - i, radius[2 * centre - i]) : 0;
        while (i - k > 0 && i + k + 1 < n && t[i - k - 1] == t[i + k + 1]) k++;
        radius[i] = k;
        if (i + k > end) {
            centre = i;
            end = i + k;
        }
    }
    while (q--) {
        int l, r;
        cin >> l >> r;
        cout << (radius[l + r - 1] >= r - l + 1 ? "YES\n" : "NO\n");
    }
}
