// expect: WA {1}
// says: exactly the text Alice or Bob
// says: returned "alice"
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        size_t i = 0;
        while (i + 1 < a.size() && a[i] == 1) ++i;
        return i % 2 ? "bob" : "alice";
    }
};
