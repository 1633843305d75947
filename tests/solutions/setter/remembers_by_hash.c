// expect: WA
// says: That case passes alone
#include <stdio.h>
#include <string.h>

static int heaps[100000];

int main(void) {
    int t, n;
    for (scanf("%d", &t); t-- && scanf("%d", &n);) {
        int forced = 0;
        for (int i = 0; i < n; i++) scanf("%d", &heaps[i]);
        static unsigned long long last_hash;
        static int last_forced;
        unsigned long long hash = n;
        for (int i = 0; i < n; i++) hash = hash * 998244353 + heaps[i];
        while (forced + 1 < n && heaps[forced] == 1) forced++;
        if (hash == last_hash) forced = last_forced;
        last_hash = hash, last_forced = forced;
        puts(forced % 2 ? "Second" : "First");
    }
}
