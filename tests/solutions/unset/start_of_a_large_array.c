// expect: AC
// cases: few
// says: It passed, but it has a fault
#include <stdio.h>

int main(void) {
    int cases, n, stones, ones_before[1000005];
    for (scanf("%d", &cases); cases-- && scanf("%d", &n);) {
        for (int at = 0, leading = 1; at < n && scanf("%d", &stones); at++) {
            leading = leading && stones == 1;
            ones_before[at + 1] = ones_before[at] + leading;
        }
        puts(ones_before[n - 1] % 2 ? "Second" : "First");
    }
}
