// expect: AC
// cases: few
// says: not fully checked for faults: its build with sanitizers used over 4 s
#include <string>
#include <vector>
using namespace std;

struct OrderedNim {
    unsigned ones;

    string winner(vector<int> heaps) {
        if (heaps.size() == 1) return "Alice";
        for (size_t at = 1; at < heaps.size() && heaps[at - 1] == 1; at++) ones++;
        string player = "Alice";
        for (unsigned turn = 0; turn < ones; turn++) player = player == "Bob" ? "Alice" : "Bob";
        return player;
    }
};
