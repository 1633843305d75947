// expect: AC
// cases: few
// flags: '-DWORDS="a b"'
#ifndef ONLINE_JUDGE
#error not on the judge
#endif
static_assert(__cplusplus == 201703L && sizeof(WORDS) == 4);
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        size_t i = 0;
        while (i + 1 < a.size() && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
