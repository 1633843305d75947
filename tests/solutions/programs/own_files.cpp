// expect: WA {1}
// says: Judged as a program. It calls freopen
// says: Its input on that run:
// never: class
// cases: few
#include <cstdio>

int main() {
    freopen("output.txt", "w", stdout);
    puts("First");
}
