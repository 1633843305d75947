// expect: WA {1}
// line: 14
// says: past the end
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int t, n;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        int *new = malloc(n * sizeof *new), forced = 0;
        for (int i = 0; i < n; i++) scanf("%d", new + i);
        while (new[forced] == 1 && forced < n) forced++;
        puts(forced % 2 ? "Second" : "First");
    }
}
