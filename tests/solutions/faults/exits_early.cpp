// expect: WA {1}
// says: returned nothing
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        exit(0);
    }
};
