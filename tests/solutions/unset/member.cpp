// expect: AC
// cases: few
// says: It passed, but it has a fault
// says: on {1}: 
#include <string>
#include <vector>
using namespace std;

struct OrderedNim {
    int swaps;

    string winner(const vector<int>& heaps) {
        for (size_t at = 1; at < heaps.size() && heaps[at - 1] == 1; at++) swaps ^= 1;
        return swaps ? "Bob" : "Alice";
    }
};
