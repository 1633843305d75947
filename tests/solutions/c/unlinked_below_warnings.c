// expect: CE
// says: undefined reference to `absent'
// cases: few
#include <stdio.h>

int absent(void);

int main(void) {
    long a, b, c, d, e;
    scanf("%d", &a);
    scanf("%d", &b);
    scanf("%d", &c);
    scanf("%d", &d);
    scanf("%d", &e);
    return absent();
}
