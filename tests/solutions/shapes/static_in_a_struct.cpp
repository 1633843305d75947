// expect: AC
// cases: few
#include <string>
#include <vector>
using namespace std;

struct OrderedNim {
    static string winner(const vector<int>& a) {
        size_t i = 0;
        while (i + 1 < a.size() && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
