// expect: TLE
// says: That case passes alone
// args: --time-limit 0.3
#include <stdio.h>
#include <string.h>

static int heaps[100000];

int main(void) {
    int t, n;
    for (scanf("%d", &t); t-- && scanf("%d", &n);) {
        int forced = 0;
        for (int i = 0; i < n; i++) scanf("%d", &heaps[i]);
        while (forced + 1 < n && heaps[forced] == 1) forced++;
        // This is slow only in an input that has hundreds of huge deciding heaps.
        static volatile long work;
        work += heaps[forced] > 990000000;
        while (work > 900) {}
        puts(forced % 2 ? "Second" : "First");
    }
}
