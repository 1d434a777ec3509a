/* Linked into a C or C++ program on Linux. If asked to, it stops the program before any of its own
 * code, and lets a fork go on for each run. See src/run/fork for what the two sides say.
 *
 * A program may have its own global `open`, `read` or `wait`, so this asks the kernel directly. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static void tell(int number) {
    if (syscall(SYS_write, 0, &number, sizeof number) < 0) _exit(1);
}

static void attach(const char *name, int flags, int stream) {
    long file = syscall(SYS_openat, AT_FDCWD, name, flags);
    syscall(SYS_dup3, file, stream, 0);
    syscall(SYS_close, file);
}

static char *own_seed(void) {
    static char seed[24];
    long file = syscall(SYS_openat, AT_FDCWD, "finalist-seed", O_RDONLY);
    syscall(SYS_read, file, seed, sizeof seed - 1);
    syscall(SYS_close, file);
    return seed;
}

__attribute__((constructor(102))) static void serve_forks(int count, char **words) {
    const char *mode = getenv("FINALIST_FORKS");
    char request;
    pid_t child = 0;
    siginfo_t end;
    if (!mode) return;
#ifndef __GLIBC__
    /* No other library hands the program's arguments to a constructor. */
    if (*mode == 's') _exit(1);
#endif
    tell(0);
    while (syscall(SYS_read, 0, &request, 1) == 1) {
        if (child) syscall(SYS_wait4, child, NULL, 0, NULL);
        child = fork();
        if (child < 0) break;
        syscall(SYS_setpgid, child, 0);
        if (!child) {
            attach("finalist-input", O_RDONLY, 0);
            attach("finalist-output", O_RDWR | O_APPEND, 1);
            attach("finalist-errors", O_RDWR | O_APPEND, 2);
            if (*mode == 's') words[count - 1] = own_seed();
            return;
        }
        tell(child);
        if (syscall(SYS_waitid, P_PID, child, &end, WEXITED | WNOWAIT, NULL) < 0) break;
        tell(end.si_code == CLD_EXITED ? end.si_status : -end.si_status);
    }
    if (child > 0) syscall(SYS_wait4, child, NULL, 0, NULL);
    _exit(0);
}
