// expect: AC
// cases: few
// Each thread asks for a whole stack. One that is refused leaves a wrong answer, and no crash.
#include <pthread.h>
#include <stdio.h>

static int is_done[8];

static void* work(void* flag) {
    *(int*)flag = 1;
    return NULL;
}

int main(void) {
    pthread_t threads[8];
    static int started, cases, n, heaps[100000];
    while (started < 8 && !pthread_create(&threads[started], NULL, work, &is_done[started])) started++;
    while (started > 0) pthread_join(threads[--started], NULL);
    for (scanf("%d", &cases); cases-- && scanf("%d", &n);) {
        for (int at = 0; at < n; at++) scanf("%d", &heaps[at]);
        int ones = 0;
        while (is_done[7] && ones + 1 < n && heaps[ones] == 1) ones++;
        puts(ones % 2 ? "Second" : "First");
    }
}
