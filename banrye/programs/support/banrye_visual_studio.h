/* Put in front of a C or C++ program that compiles only with Visual Studio's own names. */
#include <stdarg.h>
#include <stdio.h>

#ifndef _WIN32
#define __int64 long long
#define printf_s printf
#define gets_s banrye_gets_s
#define fopen_s(file, path, mode) (!(*(file) = fopen(path, mode)))
#define freopen_s(file, path, mode, stream) (!(*(file) = freopen(path, mode, stream)))

static inline char *banrye_gets_s(char *line, size_t size) {
    if (!fgets(line, (int)size, stdin)) return NULL;
    line[__builtin_strcspn(line, "\n")] = 0;
    return line;
}

/* The _s scanners take a size after the target of each %c, %s and %[. */
static inline int banrye_scan(FILE *file, const char *text, const char *format, ...) {
    void *to[16] = {0};
    int count = 0;
    va_list rest;
    va_start(rest, format);
    for (const char *at = format; *at && count < 16; at++) {
        if (*at != '%' || *++at == '%') continue;
        int stored = *at != '*';
        at += __builtin_strspn(at, "*0123456789hlLjzt");
        if (!*at) break;
        if (stored) to[count++] = va_arg(rest, void *);
        if (stored && __builtin_strchr("cs[", *at)) (void)va_arg(rest, unsigned);
    }
    va_end(rest);
#define BANRYE_FOUR(i) to[i], to[i + 1], to[i + 2], to[i + 3]
#define BANRYE_ALL BANRYE_FOUR(0), BANRYE_FOUR(4), BANRYE_FOUR(8), BANRYE_FOUR(12)
    return file ? fscanf(file, format, BANRYE_ALL) : sscanf(text, format, BANRYE_ALL);
}
#define scanf_s(...) banrye_scan(stdin, NULL, __VA_ARGS__)
#define fscanf_s(file, ...) banrye_scan(file, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) banrye_scan(NULL, text, __VA_ARGS__)
#endif
