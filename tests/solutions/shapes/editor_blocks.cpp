// expect: AC
// cases: few
// BEGIN CUT HERE
#include "only/on/my/laptop.h"
// END CUT HERE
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
    // CUT begin
    void run_test(int Case) { verify_case(Case); }
    // CUT end
};
// BEGIN KAWIGIEDIT TESTING
int main() { return KawigiEdit_RunTest(0); }
// END KAWIGIEDIT TESTING
