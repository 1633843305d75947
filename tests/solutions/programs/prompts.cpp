// expect: WA {1}
// says: printed "winner: First"
// says: no prompts or labels
// never: Why:
#include <cstdio>

int a[100000];

int main() {
    int t, n;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        for (int i = 0; i < n; ++i) scanf("%d", &a[i]);
        printf("winner: ");
        int i = 0;
        while (i + 1 < n && a[i] == 1) ++i;
        puts(i % 2 ? "Second" : "First");
    }
}
