// expect: WA {257,1}
// Each case of a shared run must find the large object as new, or the fault would show elsewhere.
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
    int calls[1 << 20];

public:
    string winner(vector<int> layout) {
        size_t forced = calls[999]++;
        while (forced + 1 < layout.size() && layout[forced] % 256 == 1) forced++;
        return forced % 2 ? "Bob" : "Alice";
    }
};
