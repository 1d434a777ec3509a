/* Linked into every C or C++ program that the page runs. In a checked run it reports as a
   sanitizer would, and in a plain one it lets pass what a judge would. */
#include <stdint.h>
#include <stdio.h>
#include <wasi/api.h>

#define FROM_PAGE(name) __attribute__((import_module("finalist"), import_name(name)))

FROM_PAGE("watch") void finalist_watch(void);
FROM_PAGE("print_stack") void finalist_print_stack(void);
FROM_PAGE("is_checked") int finalist_is_checked(void);
FROM_PAGE("abort") _Noreturn void finalist_abort(void);

/* The compiler calls this in each block of the program, so the page can end a loop from inside. */
void __sanitizer_cov_trace_pc(void) {
    static unsigned blocks;
    /* A prime, so that the looks fall on every block of a loop in turn. */
    if (++blocks < 65521) return;
    blocks = 0;
    finalist_watch();
}

/* The library lets a program without `main` be linked. This makes that an error. */
int finalist_no_main(void) __asm__("main.missing");
__attribute__((weak)) int __main_argc_argv(int count, char **words) {
    (void)count, (void)words;
    return finalist_no_main();
}

void abort(void) { finalist_abort(); }

/* What a judge's shell makes of "pause" or "cls". */
__attribute__((weak)) int system(const char *command) { return command ? 127 << 8 : 1; }

__attribute__((weak)) char *gets(char *line) {
    int length = 0, next;
    while ((next = getchar()) != EOF && next != '\n') line[length++] = (char)next;
    if (next == EOF && !length) return NULL;
    line[length] = 0;
    return line;
}

__attribute__((constructor(101))) static void prepare(void) {
    /* A judge's buffers have 4096 bytes. This library keeps 8 of each for itself. */
    static char buffers[2][4096 + 8];
    setvbuf(stdin, buffers[0], _IOFBF, sizeof *buffers);
    /* In a checked run, what was printed before a crash or a hang must not be lost. */
    if (finalist_is_checked()) setvbuf(stdout, NULL, _IONBF, 0);
    else setvbuf(stdout, buffers[1], _IOFBF, sizeof *buffers);
}

/* For clang/unsynced.h, which cannot use `read` and `write`, as a program may have its own. */
long finalist_read(char *bytes, unsigned long most) {
    size_t count = 0;
    __wasi_iovec_t part = {(uint8_t *)bytes, most};
    return __wasi_fd_read(fileno(stdin), &part, 1, &count) ? -1 : (long)count;
}

void finalist_write(const char *bytes, unsigned long count) {
    __wasi_ciovec_t part = {(const uint8_t *)bytes, count};
    if (count) (void)__wasi_fd_write(fileno(stdout), &part, 1, &count);
}

void finalist_assertion(const char *message) {
    if (!finalist_is_checked()) return;
    fprintf(stderr, "\n%s", message);
    finalist_abort();
}

struct place { const char *file; uint32_t line, column; };
struct type { uint16_t kind, info; char name[]; };
struct check { struct place place; const struct type *type; };

/* Each place is reported once. */
#define REPORT(at, ...)                                                                  \
    if ((at)->place.column != UINT32_MAX) {                                              \
        (at)->place.column = UINT32_MAX;                                                 \
        if (finalist_is_checked()) {                                                     \
            fprintf(stderr, "\nruntime error: " __VA_ARGS__);                            \
            fprintf(stderr, "    at %s:%u\n", (at)->place.file, (at)->place.line);       \
            finalist_print_stack();                                                      \
        }                                                                                \
    }

void __ubsan_handle_out_of_bounds(struct check *at, intptr_t index) {
    /* An index wider than a pointer comes by address. */
    const struct type *index_type = (&at->type)[1];
    int bits = 1 << (index_type->info >> 1), is_signed = index_type->info & 1;
    long long value = bits > 32 ? *(long long *)index : index;
    if (is_signed && bits < 32) value = (int32_t)((uint32_t)index << (32 - bits)) >> (32 - bits);
    REPORT(at, "index %lld out of bounds for type %s\n", value, at->type->name)
}

void __ubsan_handle_type_mismatch_v1(struct check *at, uintptr_t address) {
    (void)address;
    REPORT(at, "use of null pointer of type %s\n", at->type->name)
}

void __ubsan_handle_missing_return(struct check *at) {
    REPORT(at, "the function ends without returning a value\n")
    finalist_abort();
}

#define ARITHMETIC(operation, ...)                                                  \
    void __ubsan_handle_##operation(struct check *at, uintptr_t a, uintptr_t b) {   \
        (void)a, (void)b;                                                           \
        REPORT(at, __VA_ARGS__)                                                     \
    }

ARITHMETIC(add_overflow, "signed integer overflow in type %s\n", at->type->name)
ARITHMETIC(sub_overflow, "signed integer overflow in type %s\n", at->type->name)
ARITHMETIC(mul_overflow, "signed integer overflow in type %s\n", at->type->name)
ARITHMETIC(divrem_overflow, "division by zero\n")

void __ubsan_handle_negate_overflow(struct check *at, uintptr_t value) {
    (void)value;
    REPORT(at, "negation of the least value of type %s\n", at->type->name)
}
