// expect: WA
#include <stdio.h>
#include <string.h>

static int heaps[100000];

int main(void) {
    int t, n;
    for (scanf("%d", &t); t-- && scanf("%d", &n);) {
        int forced = 0;
        for (int i = 0; i < n; i++) scanf("%d", &heaps[i]);
        unsigned total = 0;
        for (int i = 0; i < n; i++) total += heaps[i];
        if (total == (unsigned)n) forced = n - 1;
        while (forced + 1 < n && heaps[forced] == 1) forced++;
        puts(forced % 2 ? "Second" : "First");
    }
}
