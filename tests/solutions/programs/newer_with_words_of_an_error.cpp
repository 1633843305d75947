// expect: AC
// says: It needs C++20
// cases: few
#include <cstdio>
consteval int one(const char*) { return 1; } const int ONE = one("fatal error: undefined reference");
int main() {
    int cases, heaps;
    for (scanf("%d", &cases); cases-- && scanf("%d", &heaps);) {
        int ones = 0;
        for (int at = 0, heap; at < heaps && scanf("%d", &heap); at++) {
            if (heap == ONE && ones == at && at + 1 < heaps) ones++;
        }
        puts(ones % 2 ? "Second" : "First");
    }
}
