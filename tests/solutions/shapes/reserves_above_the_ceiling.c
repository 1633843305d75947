// expect: AC
// args: --memory-limit 32
// cases: few
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int* heaps = malloc(1000000000);
    int cases, n;
    for (scanf("%d", &cases); cases-- && scanf("%d", &n);) {
        for (int at = 0; at < n; at++) scanf("%d", &heaps[at]);
        int ones = 0;
        while (ones + 1 < n && heaps[ones] == 1) ones++;
        puts(ones % 2 ? "Second" : "First");
    }
}
