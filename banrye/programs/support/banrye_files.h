/* Put in front of a C or C++ program that opens files: see programs/local_files.py. Few standard
   headers are included, so that the program keeps its choice of names. */
#include <stdio.h>
#ifdef __cplusplus
#include <cstdio>
#include <fstream>
#endif

static inline int banrye_exists(const char *path) {
    FILE *file = fopen(path, "r");
    return file && !fclose(file);
}

static inline void banrye_log(const char *verb, const char *path) {
    FILE *file = fopen(".banrye-log", "ab");
    if (file) fprintf(file, "%s %s\n", verb, path), fclose(file);
}

static inline const char *banrye_stand_in(const char *path, int reading) {
    const char *name = path;
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == '\\') name = at + 1;
    if (!__builtin_strcmp(path, "/dev/stdin")) return banrye_log("stdin", ""), "../case";
    if (!__builtin_strcmp(path, "/dev/stdout") && !banrye_exists(path)) return "../out";
    int system = !__builtin_strncmp(path, "/dev/", 5) || !__builtin_strncmp(path, "/proc/", 6) ||
                 !__builtin_strncmp(path, "/sys/", 5);
    if (system && banrye_exists(path)) return path;
    if (!reading) return name;
    int inside = *path != '/' && !__builtin_strchr(path, ':') && !__builtin_strstr(path, "..");
    if (inside && banrye_exists(path)) return path;
    if (*name && banrye_exists(name)) return name;
    banrye_log("read", path);
    return banrye_exists(".banrye-absent") ? name : "../case";
}

static inline FILE *banrye_fopen(const char *path, const char *mode) {
    return fopen(banrye_stand_in(path, *mode == 'r'), mode);
}

static inline FILE *banrye_freopen(const char *path, const char *mode, FILE *stream) {
    if (stream == stderr) return stream;
    if (path && stream == stdout) banrye_log("stdout", path);
    return freopen(path ? banrye_stand_in(path, *mode == 'r') : path, mode, stream);
}

#ifdef __cplusplus
template <class Stream, int Default> struct banrye_stream : Stream {
    typedef std::ios::openmode Mode;
    banrye_stream() {}
    explicit banrye_stream(const std::string &path, Mode mode = Mode(Default)) { open(path, mode); }
    void open(const std::string &path, Mode mode = Mode(Default)) {
        Stream::open(banrye_stand_in(path.c_str(), mode & Default & std::ios::in), mode);
    }
};

namespace std {
using ::banrye_fopen;
using ::banrye_freopen;
typedef banrye_stream<ifstream, ios::in> banrye_ifstream;
typedef banrye_stream<ofstream, ios::out> banrye_ofstream;
typedef banrye_stream<fstream, ios::in | ios::out> banrye_fstream;
}

#define ifstream banrye_ifstream
#define ofstream banrye_ofstream
#define fstream banrye_fstream
#endif

#define fopen banrye_fopen
#define freopen banrye_freopen
#ifdef _WIN32
#define fopen_s(file, path, mode) (!(*(file) = fopen(path, mode)))
#define freopen_s(file, path, mode, stream) (!(*(file) = freopen(path, mode, stream)))
#endif
