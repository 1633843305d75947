// expect: WA
// says: heaps that are left unread
// never: Why:
// says: That case passes alone
// says: it fails case 1: {1} Expected First (Alice), but it printed "Second". Its input on that run: | 2 | 2 | 1 1 | 1 | 1
#include <cstdio>

int a[100000];
int i;

int main() {
    int t, n;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        for (int i = 0; i < n; ++i) scanf("%d", &a[i]);
        while (i + 1 < n && a[i] == 1) ++i;
        puts(i % 2 ? "Second" : "First");
    }
}
