// expect: WA {2,1}
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        return a.size() % 2 ? "Alice" : "Bob";
    }
};
