// LeetCode puts this in front of a solution, after the whole standard library.
using namespace std;
