// expect: CE
// cases: few
// says: is ambiguous
// fixed by: -std=gnu++14
#include <string>
#include <vector>
using namespace std;

template <class T> size_t size(const T& v) { return v.size(); }

class OrderedNim {
public:
    string winner(vector<int> a) {
        size_t i = 0;
        while (i + 1 < size(a) && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
