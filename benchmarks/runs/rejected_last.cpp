// Wrong: a run never goes on into the last number.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n;
  cin >> n;
  vector<int> ends(n);
  for (int &value : ends) cin >> value;
  for (int i = 1; i < n - 1; i++) ends[i] += max(ends[i - 1], 0);
  cout << *max_element(ends.begin(), ends.end()) << '\n';
}
