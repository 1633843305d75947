// expect: AC
// cases: few
// says: 'calls' is used uninitialized
#include <cstdio>
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        unsigned calls, forced = 0;
        fprintf(stderr, "call %u\n", calls + 1);
        while (forced + 1 < a.size() && a[forced] == 1) forced++;
        return forced % 2 ? "Bob" : "Alice";
    }
};
