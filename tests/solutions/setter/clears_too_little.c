// expect: WA
// says: That case passes alone
#include <stdio.h>
#include <string.h>

static int heaps[100000], single[100000];

int main(void) {
    int t, n;
    for (scanf("%d", &t); t-- && scanf("%d", &n);) {
        int forced = 0;
        for (int i = 0; i < n; i++) scanf("%d", &heaps[i]);
        memset(single, 0, 500 * sizeof *single);
        for (int i = 0; i < n; i++) single[i] |= heaps[i] == 1;
        while (forced + 1 < n && single[forced]) forced++;
        puts(forced % 2 ? "Second" : "First");
    }
}
