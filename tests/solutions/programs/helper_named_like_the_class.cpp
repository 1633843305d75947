// expect: AC
// says: Judged as a program.
// cases: few
#include <cstdio>

struct OrderedNim {
    int ones = 0;
    bool decided = false;
    void add(int heap, bool last) { decided |= heap > 1 || last, ones += !decided; }
    const char* winner() { return ones % 2 ? "Second" : "First"; }
};

int main() {
    int cases, heaps, heap;
    for (scanf("%d", &cases); cases-- && scanf("%d", &heaps);) {
        OrderedNim game;
        while (heaps-- && scanf("%d", &heap)) game.add(heap, heaps == 0);
        puts(game.winner());
    }
}
