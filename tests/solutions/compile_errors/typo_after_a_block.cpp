// expect: CE
// cases: few
// says: tests/solutions/compile_errors/typo_after_a_block.cpp:14:16: error
// BEGIN CUT HERE
int unused;
// END CUT HERE
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        return winer;
    }
};
