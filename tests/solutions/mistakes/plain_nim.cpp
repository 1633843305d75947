// expect: WA {1,2}
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        int sum = 0;
        for (int stones : a) sum ^= stones;
        return sum ? "Alice" : "Bob";
    }
};
