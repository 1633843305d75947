// expect: CE
// flags: -std=c++14
// says: and -std=c++14.
// cases: few
#include <compare>

int main() { return (1 <=> 2) == 0; }
