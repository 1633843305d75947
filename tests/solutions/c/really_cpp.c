// expect: AC
// cases: few
#include <string>
#include <vector>
using namespace std;

struct OrderedNim {
    string winner(vector<int> a) {
        bool wins = false;
        for (int i = a.size(); i--;) wins = a[i] > 1 || !wins;
        return wins ? "Alice" : "Bob";
    }
};
