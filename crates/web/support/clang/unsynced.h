// After `sync_with_stdio(false)`, GCC's `cin` and `cout` have buffers of their own, so they get out
// of step with `scanf` and `printf`. This library ignores the call.
#include <iostream>

extern "C" long finalist_read(char *bytes, unsigned long most);
extern "C" void finalist_write(const char *bytes, unsigned long count);

class finalist_buffer : public std::streambuf {
    char read_[8192], written_[8191];

    int underflow() {
        long count = finalist_read(read_ + 1, sizeof read_ - 1);
        if (count <= 0) return traits_type::eof();
        // One character can be put back.
        setg(read_, read_ + 1, read_ + 1 + count);
        return traits_type::to_int_type(*gptr());
    }

    int sync() {
        finalist_write(pbase(), pptr() - pbase());
        setp(written_, written_ + sizeof written_);
        return 0;
    }

    int overflow(int next) {
        sync();
        return next == traits_type::eof() ? 0 : sputc(next);
    }
};

inline bool finalist_sync(bool is_synced = true) {
    // It is never freed, as `cout` is flushed after every destructor.
    static finalist_buffer *own;
    if (!is_synced && !own) {
        own = new finalist_buffer();
        std::cin.rdbuf(own);
        std::cout.rdbuf(own);
    }
    return is_synced;
}

#define sync_with_stdio(...) sync_with_stdio(finalist_sync(__VA_ARGS__))
