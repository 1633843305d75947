// expect: AC
// cases: few
// says: It passed, but it has a fault
// says: on {1}: 
// line: 12
#include <string>
#include <vector>
using namespace std;

// The copy of the vector has just used this part of the stack.
int leading_ones(vector<int> heaps) {
    int ones;
    for (size_t at = 0; at + 1 < heaps.size() && heaps[at] == 1; at++) ones++;
    return ones;
}

struct OrderedNim {
    string winner(vector<int> heaps) { return leading_ones(heaps) % 2 ? "Bob" : "Alice"; }
};
