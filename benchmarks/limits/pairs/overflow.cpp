#include <cstdio>
#include <map>
int main() {
    int n, value, pairs = 0;
    std::map<int, int> seen;
    scanf("%d", &n);
    while (n-- && scanf("%d", &value)) pairs += seen[value]++;
    printf("%d\n", pairs);
}
