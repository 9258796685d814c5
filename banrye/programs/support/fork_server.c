/* The warm host of C and C++ programs on Linux. programs/server.py has the protocol.
 *
 * It is a library that is preloaded, so the program itself is built just as a judge builds it. It
 * forks for each request before any of the program's own constructors has run, so every child
 * starts as a fresh process would. It makes its system calls directly, since programs often give
 * their own globals names such as `read` or `wait`.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define MOST_ARGUMENTS 255
#define FIRST_OWN_DESCRIPTOR 100

/* These are static, so that they leave nothing on the stack that a program could find there. */
static char request[1 << 16], reply[64];
static char *arguments[MOST_ARGUMENTS + 2];
static int argument_count, status;
static struct rusage usage;
static cpu_set_t all_cores;
static long requests, replies, folder;

/* Anything that breaks the protocol ends the server, and banrye then runs the program fresh. */
static long checked(long result) {
  if (result < 0) syscall(SYS_exit_group, 1);
  return result;
}

static void open_as(const char *name, int flags, int descriptor) {
  long opened = checked(syscall(SYS_openat, folder, name, flags));
  checked(syscall(SYS_dup3, opened, descriptor, 0));
  syscall(SYS_close, opened);
}

/* Two children talk through named pipes. Opening one waits for its other end, so one child starts
 * with the pipe that it hears, and the other with the one that it says. */
static void open_pipes(const char *first) {
  if (!first) return;
  if (*first == 'h') open_as("hears", O_RDONLY, 0);
  open_as("says", O_WRONLY, 1);
  if (*first != 'h') open_as("hears", O_RDONLY, 0);
}

static void read_request(void) {
  long length = 0;
  while (!length || request[length - 1] != '\n') {
    long more = syscall(SYS_read, requests, request + length, sizeof request - length);
    length += checked(more ? more : -1);
  }
  argument_count = 1;
  for (char *word = request, *end = request; length > 1 && end < request + length; end++) {
    if (*end != '\t' && *end != '\n') continue;
    checked(MOST_ARGUMENTS - argument_count);
    *end = '\0';
    arguments[argument_count++] = word;
    word = end + 1;
  }
  arguments[argument_count] = NULL;
}

/* Writes backwards from `end`, and gives the start. */
static char *written(long number, char *end) {
  long rest = number < 0 ? -number : number;
  do *--end = '0' + rest % 10; while (rest /= 10);
  if (number < 0) *--end = '-';
  return end;
}

static void send_reply(void) {
  char *end = reply + sizeof reply, *start = end;
  *--start = '\n';
  start = written(usage.ru_maxrss, start);
  *--start = ' ';
  start = written(WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status), start);
  checked(syscall(SYS_write, replies, start, end - start));
}

/* Linux would put each child on another core, and waking that takes longer than a small run. */
static void stay_on_this_core(void) {
  static unsigned core;
  static cpu_set_t this_core;
  syscall(SYS_getcpu, &core, NULL, NULL);
  CPU_SET(core, &this_core);
  syscall(SYS_sched_setaffinity, 0, sizeof this_core, &this_core);
  CPU_CLR(core, &this_core);
}

static void use_any_core(void) { syscall(SYS_sched_setaffinity, 0, sizeof all_cores, &all_cores); }

/* These make and destroy a std::ios_base::Init, and are null in a program that has no C++ streams.
 * The first one that is made sets the streams up, which is most of a small program's start. It must
 * not stay, since the streams are flushed only when the last one is destroyed. */
__attribute__((weak)) void make_init(void *) __asm__("_ZNSt8ios_base4InitC1Ev");
__attribute__((weak)) void destroy_init(void *) __asm__("_ZNSt8ios_base4InitD1Ev");

static void set_up_streams(void) {
  static char init;
  if (!make_init || !destroy_init) return;
  make_init(&init);
  destroy_init(&init);
}

/* It returns only in a child. */
static void serve(void) {
  unsetenv("LD_PRELOAD");
  requests = checked(syscall(SYS_fcntl, 0, F_DUPFD, FIRST_OWN_DESCRIPTOR));
  replies = checked(syscall(SYS_fcntl, 1, F_DUPFD, FIRST_OWN_DESCRIPTOR));
  folder = checked(syscall(SYS_openat, AT_FDCWD, getenv("BANRYE_SCRATCH"), O_RDONLY));
  open_as("case", O_RDONLY, 0);
  open_as("out", O_WRONLY | O_APPEND, 1);
  syscall(SYS_sched_getaffinity, 0, sizeof all_cores, &all_cores);
  set_up_streams();
  checked(syscall(SYS_write, replies, "ready\n", 6));
  for (;;) {
    read_request();
    syscall(SYS_lseek, 0, 0L, SEEK_SET);
    stay_on_this_core();
    long child = checked(syscall(SYS_clone, SIGCHLD, 0L, 0L, 0L, 0L));
    if (!child) break;
    checked(syscall(SYS_wait4, child, &status, 0, &usage));
    use_any_core();
    syscall(SYS_kill, -child, SIGKILL);
    send_reply();
  }
  use_any_core();
  syscall(SYS_setpgid, 0, 0);
  syscall(SYS_close, requests);
  syscall(SYS_close, replies);
  open_pipes(getenv("BANRYE_FIRST_PIPE"));
  syscall(SYS_close, folder);
}

typedef int Start(void *, int, char **, void *, void *, void *, void *);

/* Every program begins by calling this function of the C library, which runs its constructors and
 * then `main`. A child goes on from here with the arguments of its own request. */
int __libc_start_main(void *main, int count, char **words, void *init, void *fini, void *unload,
                      void *stack_end) {
  Start *start = (Start *)dlsym(RTLD_NEXT, "__libc_start_main");
  serve();
  arguments[0] = words[0];
  return start(main, argument_count, arguments, init, fini, unload, stack_end);
}
