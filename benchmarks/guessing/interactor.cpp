// Answers up to 20 questions "? x" with whether the secret is below x, and then checks "! x".
#include <cstdio>

int main(int, char **words) {
    int n, secret, number;
    char mark;
    if (fscanf(fopen(words[1], "r"), "%d %d", &n, &secret) != 2) return 3;
    printf("%d\n", n);
    for (int asked = 0; asked <= 20; asked++) {
        fflush(stdout);
        if (scanf(" %c %d", &mark, &number) != 2) return 2;
        if (mark == '!') return number != secret;
        puts(secret < number ? "<" : ">=");
    }
    return 1;
}
