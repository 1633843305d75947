// expect: CE
// cases: few
// says: its public method winner is called with just the layout
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
    string winner(vector<int> a) {
        size_t i = 0;
        while (i + 1 < a.size() && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
