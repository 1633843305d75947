// expect: RE {1}
// says: was ended by SIGSEGV
#include <string>
#include <vector>
using namespace std;

int* volatile nowhere;

class OrderedNim {
public:
    string winner(vector<int> a) {
        return *nowhere ? "Alice" : "Bob";
    }
};
