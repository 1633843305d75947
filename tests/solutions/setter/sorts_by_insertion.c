// expect: TLE
// args: --time-limit 0.3
// says: Stopped at case 1019,
#include <stdio.h>
#include <string.h>

static int heaps[100000];

int main(void) {
    int t, n;
    for (scanf("%d", &t); t-- && scanf("%d", &n);) {
        int forced = 0;
        for (int i = 0; i < n; i++) scanf("%d", &heaps[i]);
        while (forced + 1 < n && heaps[forced] == 1) forced++;
        for (int i = 1; i < n; i++)
            for (int j = i; j > 0 && heaps[j - 1] > heaps[j]; j--) {
                int lower = heaps[j];
                heaps[j] = heaps[j - 1], heaps[j - 1] = lower;
            }
        puts(forced % 2 ? "Second" : "First");
    }
}
