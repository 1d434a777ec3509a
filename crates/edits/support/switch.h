/* Stands before a program that has many changes in it. See src/switch. */
#include <stdio.h>
#include <string.h>
static int finalist_pick = -1, finalist_times;

/* Whether the change that is picked is one from `first` to `last`. */
static int finalist_at(int line, int first, int last) {
    static char is_told[4096];
    if (finalist_pick > 0) return first <= finalist_pick && finalist_pick <= last;
    if (finalist_pick < 0) {
        FILE *file = fopen("finalist-seed", "r");
        if (!file || fscanf(file, "%d", &finalist_pick) != 1) finalist_pick = 0;
        if (file) fclose(file);
        return finalist_at(line, first, last);
    }
    if (!is_told[line % 4096]) fprintf(stderr, "finalist-line %d\n", line);
    is_told[line % 4096] = 1;
    return 0;
}

/* Whether this is the call with this number. Every call has the number 0. */
static int finalist_nth(int number) { return !number || ++finalist_times == number; }

/* Optimising thousands of statements would take far longer than running them. */
#ifdef __clang__
#pragma clang optimize off
#else
#pragma GCC optimize("O0")
#endif
