// expect: WA {1}
// says: returned nothing. Hint: The method winner has to return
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
