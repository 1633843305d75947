// expect: WA {65537,1}
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> layout) {
        vector<unsigned short> a(layout.begin(), layout.end());
        size_t i = 0;
        while (i + 1 < a.size() && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
