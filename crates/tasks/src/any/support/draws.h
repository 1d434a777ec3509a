/* Stands before a generator in C or C++, and gives it its random draws. See ../tape.rs. */
#include <stdio.h>
#include <stdlib.h>
typedef unsigned long long finalist_number;
enum { finalist_recorded = 4096 };
static finalist_number finalist_tape[finalist_recorded];
static finalist_number finalist_stream, finalist_most, finalist_given, finalist_count;

static void finalist_tell(void) {
    static char text[21 * finalist_recorded + 64];
    char *end = text + sprintf(text, "\nfinalist-draws %llu", finalist_count);
    finalist_number index;
    for (index = 0; index < finalist_count && index < finalist_recorded; index++)
        end += sprintf(end, " %llu", finalist_tape[index]);
    sprintf(end, "\n");
    fputs(text, stderr);
}

static void finalist_read_tape(void) {
    FILE *file = fopen("finalist-input", "r");
    if (!file || fscanf(file, "%llu %llu", &finalist_stream, &finalist_most) != 2) abort();
    while (finalist_given < finalist_recorded && fscanf(file, "%llu", finalist_tape + finalist_given) == 1)
        finalist_given++;
    fclose(file);
    atexit(finalist_tell);
}

/* A number below `bound`, which is 0 for all 64 bits. Beyond the tape, this is SplitMix64. */
static finalist_number finalist_draw(finalist_number bound) {
    finalist_number value;
    if (!finalist_count) finalist_read_tape();
    if (finalist_most && finalist_count >= finalist_most) exit(1);
    value = finalist_stream * 0xD1342543DE82EF95ULL + (finalist_count + 1) * 0x9E3779B97F4A7C15ULL;
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9ULL;
    value = (value ^ value >> 27) * 0x94D049BB133111EBULL;
    value = finalist_count < finalist_given ? finalist_tape[finalist_count] : value ^ value >> 31;
    if (bound) value %= bound;
    if (finalist_count < finalist_recorded) finalist_tape[finalist_count] = value;
    finalist_count++;
    return value;
}

static int finalist_rand(void) { return (int)finalist_draw(RAND_MAX + 1ULL); }

/* The last draw has been cut down to this remainder, which would have done as well. */
static finalist_number finalist_remainder(finalist_number value) {
    finalist_number last = finalist_count - 1;
    if (last < finalist_recorded && value < finalist_tape[last]) finalist_tape[last] = value;
    return value;
}
#define finalist_took(...) ((__typeof__(__VA_ARGS__))finalist_remainder(__VA_ARGS__))

#ifdef __cplusplus
#include <limits>
#include <utility>

/* Draws of 0 leave the order as it is. */
template <class Place> void finalist_shuffle(Place first, Place end) {
    for (; end - first > 1; ++first) std::swap(*first, *(first + finalist_draw(end - first)));
}

#if __cplusplus >= 201103L
template <class Place, class Engine> void finalist_shuffle(Place first, Place end, Engine &&) {
    finalist_shuffle(first, end);
}

template <class Engine> struct finalist_engine {
    typedef typename Engine::result_type result_type;
    template <class... Seeds> finalist_engine(Seeds &&...) {}
    template <class... Seeds> void seed(Seeds &&...) {}
    void discard(finalist_number) {}
    static constexpr result_type(min)() { return (Engine::min)(); }
    static constexpr result_type(max)() { return (Engine::max)(); }
    result_type operator()() { return (min)() + finalist_draw((max)() - (min)() + 1ULL); }
};

/* The library's own would draw for ever if it got only zeros, and no draw of it is a plain amount. */
template <class Number = int> struct finalist_uniform {
    typedef Number result_type;
    Number least, most;
    finalist_uniform(Number least = 0, Number most = (std::numeric_limits<Number>::max)())
        : least(least), most(most) {}
    template <class Engine> Number operator()(Engine &&) const {
        if (most < least) abort();
        return (Number)(least + finalist_draw((finalist_number)most - least + 1));
    }
};
#endif
#endif
