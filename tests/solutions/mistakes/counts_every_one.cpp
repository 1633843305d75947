// expect: WA {2,1,1}
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        int ones = 0;
        for (size_t i = 0; i + 1 < a.size(); ++i) ones += a[i] == 1;
        return ones % 2 ? "Bob" : "Alice";
    }
};
