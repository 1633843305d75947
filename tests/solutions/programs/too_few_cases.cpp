// expect: WA
// says: printed nothing. Its input on that run: | 2 | 1 | 1 | 1 | 1 Its stdout
// says: Given that input, it prints 1 answer, not 2
#include <cstdio>

int a[100000];

int main() {
    int t, n;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        for (int i = 0; i < n; ++i) scanf("%d", &a[i]);
        int i = 0;
        while (i + 1 < n && a[i] == 1) ++i;
        puts(i % 2 ? "Second" : "First");
        break;
    }
}
