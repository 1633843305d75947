// expect: AC
// cases: few
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int* heaps = malloc(2500000000UL);
    if (heaps == NULL) return puts("no room") < 0;
    int cases, n;
    for (scanf("%d", &cases); cases-- && scanf("%d", &n);) {
        for (int at = 0; at < n; at++) scanf("%d", &heaps[at]);
        int ones = 0;
        while (ones + 1 < n && heaps[ones] == 1) ones++;
        puts(ones % 2 ? "Second" : "First");
    }
}
