// expect: WA {147483648,1000000000,1000000000}
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        unsigned total = 0;
        for (int stones : a) total += stones;
        if ((int)total < 0) return "Bob";
        size_t i = 0;
        while (i + 1 < a.size() && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
