// expect: WA {1}
// says: Hint: It calls freopen
// says: Its input on that run:
// never: class
// cases: few
#include <cstdio>

int main() {
    freopen("output.txt", "w", stdout);
    puts("First");
}
