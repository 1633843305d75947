// expect: MLE {1}
// says: used over 256 MB
#include <string>
#include <vector>
using namespace std;

vector<string> hoard;

class OrderedNim {
public:
    string winner(vector<int> a) {
        for (;;) hoard.push_back(string(1 << 20, 'x'));
    }
};
