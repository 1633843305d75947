// expect: TLE {1}
// args: --time-limit 0.2
// says: used over 0.2 s of CPU time
// says: slow even on a tiny layout
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        for (volatile int spin = 0;; spin = 1) {}
    }
};
