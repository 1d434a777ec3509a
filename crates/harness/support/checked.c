/* Linked into the checked build of a C or C++ program. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#if defined(FINALIST_TRAPS) && defined(__linux__)
#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <unwind.h>

/* Without sanitizers, this prints the stack as addresses, for addr2line. */
#ifdef __PIE__
extern char __executable_start;
#define IMAGE_BASE ((uintptr_t)&__executable_start)
#else
#define IMAGE_BASE 0
#endif

static _Unwind_Reason_Code print_frame(struct _Unwind_Context *context, void *frames) {
    int is_exact = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &is_exact);
    /* A return address lies just after the call. */
    fprintf(stderr, "finalist-frame %lx\n", (unsigned long)(address - !is_exact - IMAGE_BASE));
    return ++*(int *)frames < 250 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void print_stack(int number) {
    int frames = 0;
    fprintf(stderr, "\nfinalist: signal %d\n", number);
    _Unwind_Backtrace(print_frame, &frames);
    _exit(1);
}

static void catch_signals(void) {
    static char spare_stack[1 << 17];
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    stack_t stack;
    struct sigaction action;
    size_t index;
    stack.ss_sp = spare_stack;
    stack.ss_size = sizeof spare_stack;
    stack.ss_flags = 0;
    sigaltstack(&stack, NULL);
    memset(&action, 0, sizeof action);
    action.sa_handler = print_stack;
    action.sa_flags = SA_ONSTACK;
    for (index = 0; index < sizeof fatal / sizeof *fatal; index++) sigaction(fatal[index], &action, NULL);
}
#else
static void catch_signals(void) {}
#endif

/* A trial shows only whether the sanitizers start, so it ends before the program's constructors. */
__attribute__((constructor(101))) static void end_a_trial(void) {
    if (getenv("FINALIST_TRIAL")) _exit(0);
}

__attribute__((constructor)) static void prepare(void) {
    /* What was printed before a crash or a hang must not be lost. */
    setvbuf(stdout, NULL, _IONBF, 0);
    catch_signals();
}
