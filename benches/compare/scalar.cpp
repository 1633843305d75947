// A tuned scalar parser: block reads, one pass, range checks. `scalar FORMAT < input`
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <cstring>

static char in[1 << 17], out[1 << 20];
static bool filler[256];

template <bool CODEFORCES, bool DECIMALS>
static void run() {
    size_t kept = 0;
    uint64_t line = 0, claimed = 0;
    for (ssize_t got; (got = read(0, in + kept, 1 << 16)) > 0;) {
        const size_t size = kept + got;
        const char* end = in + size;
        while (end > in && end[-1] != '\n') --end;
        char* o = out;
        for (const char* p = in; p < end;) {
            uint64_t heaps = 0, ones = 0, leading = 1, value = 0;
            for (;;) {
                if (unsigned digit = *p - '0'; digit < 10) {
                    const char* start = p;
                    for (value = digit; (digit = *++p - '0') < 10;) value = value * 10 + digit;
                    if (value - 1 >= 1000000000 || p - start > 10) exit(2);
                    leading &= value == 1;
                    ones += leading;
                    ++heaps;
                    if (DECIMALS && p[0] == '.' && p[1] == '0') p += 2;
                }
                const unsigned char next = *p++;
                if (next == '\n') break;
                if (!filler[next]) exit(2);
            }
            if (heaps == 0) exit(2);
            if (CODEFORCES) {
                const bool is_count = line == 0 || line % 2 == 1;
                ++line;
                if (heaps != (is_count ? 1 : claimed)) exit(2);
                claimed = value;
                if (is_count) continue;
            }
            static const char names[2][2][8] = {{"Alice\n", "Bob\n"}, {"First\n", "Second\n"}};
            const unsigned second = (ones - leading) & 1;
            memcpy(o, names[CODEFORCES][second], 8);
            o += CODEFORCES ? 6 + second : 6 - 2 * second;
        }
        if (write(1, out, o - out) != o - out) exit(2);
        kept = in + size - end;
        if (kept > 1 << 16) exit(2);
        memmove(in, end, kept);
    }
}

int main(int, char** argv) {
    for (const char* c = " \t\r,;{}[]\"Passed"; *c; ++c) filler[static_cast<int>(*c)] = true;
    for (const char* c = "AliceBob"; *c; ++c) filler[static_cast<int>(*c)] = true;
    if (!strcmp(argv[1], "codeforces"))
        run<true, false>();
    else if (!strcmp(argv[1], "decimals"))
        run<false, true>();
    else
        run<false, false>();
}
