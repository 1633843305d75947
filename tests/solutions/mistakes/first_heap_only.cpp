// expect: WA {1,1,1}
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        return a.size() == 1 || a[0] > 1 ? "Alice" : "Bob";
    }
};
