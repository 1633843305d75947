// expect: WA {1,2}
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        a = vector<int>(a.rbegin(), a.rend());
        size_t i = 0;
        while (i + 1 < a.size() && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
