// expect: RE {1}
// says: std::bad_alloc
#include <string>
#include <vector>
using namespace std;

string hoard;

class OrderedNim {
public:
    string winner(vector<int> a) {
        hoard.reserve(1ULL << 60);
        return "Alice";
    }
};
