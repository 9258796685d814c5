/* What a C or C++ solution's adapted copy calls where the original opens a file or uses one of
   Visual Studio's own names. A file that it reads is the case; one that it writes lands in the
   working folder. Only <stdio.h> is included, so that the solution keeps its choice of names. */
#include <stdarg.h>
#include <stdio.h>

#define banrye___int64 long long
#define banrye_printf_s printf

static inline const char *banrye_stand_in(const char *path, int reading) {
    const char *name = path;
    FILE *file;
    if (!__builtin_strcmp(path, "/dev/stdin")) return "../case";
    if (!__builtin_strncmp(path, "/dev/", 5)) return path;
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == '\\') name = at + 1;
    if (!reading) return name;
    if (*name && (file = fopen(name, "r"))) return fclose(file), name;
    if ((file = fopen(".banrye-read", "w"))) fputs(path, file), fclose(file);
    return "../case";
}

static inline FILE *banrye_fopen(const char *path, const char *mode) {
    return fopen(banrye_stand_in(path, *mode == 'r'), mode);
}

static inline FILE *banrye_freopen(const char *path, const char *mode, FILE *stream) {
    if (stream == stderr) return stream;
    return freopen(path ? banrye_stand_in(path, *mode == 'r') : path, mode, stream);
}

static inline int banrye_fopen_s(FILE **file, const char *path, const char *mode) {
    return !(*file = banrye_fopen(path, mode));
}

static inline int banrye_freopen_s(FILE **file, const char *path, const char *mode, FILE *stream) {
    return !(*file = banrye_freopen(path, mode, stream));
}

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
#define banrye_scanf_s(...) banrye_scan(stdin, NULL, __VA_ARGS__)
#define banrye_fscanf_s(file, ...) banrye_scan(file, NULL, __VA_ARGS__)
#define banrye_sscanf_s(text, ...) banrye_scan(NULL, text, __VA_ARGS__)

#ifdef BANRYE_STREAMS
#include <fstream>

template <class Stream, int Default> struct banrye_stream : Stream {
    typedef std::ios::openmode Mode;
    banrye_stream() {}
    explicit banrye_stream(const std::string &path, Mode mode = Mode(Default)) { open(path, mode); }
    void open(const std::string &path, Mode mode = Mode(Default)) {
        Stream::open(banrye_stand_in(path.c_str(), mode & Default & std::ios::in), mode);
    }
};
typedef banrye_stream<std::ifstream, std::ios::in> banrye_ifstream;
typedef banrye_stream<std::ofstream, std::ios::out> banrye_ofstream;
typedef banrye_stream<std::fstream, std::ios::in | std::ios::out> banrye_fstream;
#endif
