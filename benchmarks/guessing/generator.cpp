// Prints N and a secret from 1 to N.
#include <cstdio>
#include <cstdlib>

int main(int, char **words) {
    srand(atoi(words[1]));
    int n = 1 + rand() % 1000000;
    printf("%d %d\n", n, 1 + rand() % n);
}
