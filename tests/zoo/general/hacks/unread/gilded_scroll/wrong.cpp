#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    string s, name = "rumaru";
    cin >> s;
    vector<bool> gilded(s.size());
    size_t at = s.find(name);
    while (at != string::npos) {
        for (size_t i = 0; i < name.size(); i++) gilded[at + i] = true;
        at = s.find(name, at + name.size());
    }
    cout << count(gilded.begin(), gilded.end(), true) << "\n";
}
