// expect: AC
// cases: few
// line: 17
// says: It passed, but it has a fault
// says: it answers "Alice", but "Bob" if memory starts with other bytes
// says: read before it is set
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> heaps) {
        size_t at = 0;
        while (at + 1 < heaps.size() && heaps[at] == 1) at++;
        int turns;
        turns += at;
        return turns % 2 == 0 ? "Alice" : "Bob";
    }
};
