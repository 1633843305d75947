// expect: CE
// says: error_below_warnings.c:15:
// never: warning:
// cases: few
#include <stdio.h>

int main(void) {
    long a, b, c, d, e;
    scanf("%d", &a);
    scanf("%d", &b);
    scanf("%d", &c);
    scanf("%d", &d);
    scanf("%d", &e);
    puts("error: linking");
    return a + b = c;
}
