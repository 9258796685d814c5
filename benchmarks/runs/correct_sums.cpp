#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, total = 0, lowest = 0, best = INT_MIN;
  cin >> n;
  for (int value; n-- && cin >> value;) {
    total += value;
    best = max(best, total - lowest);
    lowest = min(lowest, total);
  }
  cout << best << '\n';
}
