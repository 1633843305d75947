// expect: AC
// args: --time-limit 0.5
// cases: few
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int* volatile heaps = NULL;
    while (heaps == NULL) heaps = malloc(2000000000);
    int cases, n;
    for (scanf("%d", &cases); cases-- && scanf("%d", &n);) {
        int first_choice = n - 1;
        for (int at = 0; at < n; at++) scanf("%d", &heaps[at]);
        for (int at = n - 1; at >= 0; at--) first_choice = heaps[at] > 1 ? at : first_choice;
        puts(first_choice % 2 ? "Second" : "First");
    }
}
