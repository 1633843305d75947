// expect: AC
// cases: few
// says: It passed, but it has a fault
// says: on {1}: 
#include <string>
#include <vector>
using namespace std;

// Stands for an optimised build in which the variable happens to start as 0.
#ifdef __OPTIMIZE__
#define BY_LUCK = 0
#else
#define BY_LUCK
#endif

// The copy of the vector has just used this part of the stack.
int leading_ones(vector<int> heaps) {
    int ones BY_LUCK;
    for (size_t at = 0; at + 1 < heaps.size() && heaps[at] == 1; at++) ones++;
    return ones;
}

struct OrderedNim {
    string winner(vector<int> heaps) { return leading_ones(heaps) % 2 ? "Bob" : "Alice"; }
};
