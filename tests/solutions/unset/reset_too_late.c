// expect: AC
// cases: few
// says: It passed, but it has a fault
// says: on {1}: 
#include <stdio.h>

// Stands for an optimised build in which the variable happens to start as 0.
#ifdef __OPTIMIZE__
#define BY_LUCK = 0
#else
#define BY_LUCK
#endif

int main(void) {
    int cases, n, stones, ones BY_LUCK;
    for (scanf("%d", &cases); cases-- && scanf("%d", &n); ones = 0) {
        for (int leading = 1; n-- && scanf("%d", &stones);) {
            leading = leading && stones == 1 && n > 0;
            ones += leading;
        }
        puts(ones % 2 ? "Second" : "First");
    }
}
