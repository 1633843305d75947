// expect: AC
// cases: few
#include <cstdio>

namespace mine {
struct OrderedNim {
    static bool first(int n) {
        int stones;
        scanf("%d", &stones);
        return n == 1 || !first(n - 1) || stones > 1;
    }
};
}

int main() {
    int t, n;
    for (scanf("%d", &t); t-- && scanf("%d", &n);) puts(mine::OrderedNim::first(n) ? "First" : "Second");
}
