// expect: RE {1}
// never: Hint
// says: Its input
// cases: few
#include <cstdio>

int main() {
#ifndef ONLINE_JUDGE
    freopen("output.txt", "w", stdout);
#endif
    return 3;
}
