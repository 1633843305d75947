// expect: AC
// cases: few
// says: It passed, but it has a fault
// says: on {1}: 
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int cases, n;
    for (scanf("%d", &cases); cases-- && scanf("%d", &n);) {
        int* wins = malloc((n + 1) * sizeof(int));
        for (int at = 0; at < n; at++) scanf("%d", &wins[at]);
        for (int at = n; at--;) wins[at] = wins[at] > 1 || !wins[at + 1];
        puts(wins[0] ? "First" : "Second");
    }
}
