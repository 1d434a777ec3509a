#include <stdio.h>
static int finalist_depth;
static void finalist_in(int mark) {
    finalist_depth++;
    putchar(mark);
}
#ifdef __cplusplus
template <class Number> static Number finalist_out(Number value) {
#else
static int finalist_out(int value) {
#endif
    printf("\002%d\003", value > 1e9 || value < -1e9 ? 1000000000 : (int)value);
    if (--finalist_depth == 0) fflush(stdout);
    return value;
}
