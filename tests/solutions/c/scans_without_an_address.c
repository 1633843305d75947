// expect: RE {1}
// says: expects argument of type 'int *'
// cases: few
#include <stdio.h>

int cases;

int main(void) { scanf("%d", cases); }
