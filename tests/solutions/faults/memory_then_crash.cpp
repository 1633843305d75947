// expect: MLE {1}
// args: --memory-limit 8
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

string hoard;

class OrderedNim {
public:
    string winner(vector<int> a) {
        hoard.assign(9 << 20, 'x');
        abort();
    }
};
