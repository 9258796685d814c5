#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

using Point = pair<long long, long long>;

long long cross(Point o, Point a, Point b) {
    return (a.first - o.first) * (b.second - o.second) -
           (a.second - o.second) * (b.first - o.first);
}

int main() {
    int n;
    scanf("%d", &n);
    vector<Point> trees(n), hull;
    for (Point& p : trees) scanf("%lld %lld", &p.first, &p.second);
    swap(trees[0], *min_element(trees.begin(), trees.end()));
    Point origin = trees[0];
    sort(trees.begin() + 1, trees.end(), [&](Point a, Point b) {
        long long turn = cross(origin, a, b);
        return turn != 0 ? turn > 0 : a < b;
    });
    for (Point p : trees) {
        while (hull.size() >= 2 && cross(hull[hull.size() - 2], hull.back(), p) <= 0) {
            hull.pop_back();
        }
        hull.push_back(p);
    }
    long long area = 0;
    for (size_t i = 2; i < hull.size(); i++) area += cross(origin, hull[i - 1], hull[i]);
    printf("%lld\n", area);
}
