// expect: AC
// cases: few
#include <string>
#include <vector>
using namespace std;

int dive(int depth) {
    volatile char frame[1000];
    frame[0] = 0;
    return depth ? dive(depth - 1) + frame[0] : 0;
}

class OrderedNim {
public:
    string winner(vector<int> a) {
        dive(220000);
        size_t i = 0;
        while (i + 1 < a.size() && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
