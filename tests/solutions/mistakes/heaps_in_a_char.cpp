// expect: WA {128,1}
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        size_t i = 0;
        while (i + 1 < a.size() && (signed char)a[i] < 2) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
