// expect: CE
// says: and -std=c++17.
// fixed by: -std=c++2a
// cases: few
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> layout) {
        // A heap of one stone forces the move. Whoever first faces a larger
        // heap, or the last heap, wins.
        size_t forced = string("Bob").starts_with("A");
        while (forced + 1 < layout.size() && layout[forced] == 1) ++forced;
        return forced % 2 == 0 ? "Alice" : "Bob";
    }
};
