// expect: CE
// cases: few
// says: [-fpermissive]
// fixed by: -fpermissive
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string OrderedNim::winner(vector<int> a) {
        size_t i = 0;
        while (i + 1 < a.size() && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
