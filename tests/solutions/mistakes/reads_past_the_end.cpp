// expect: RE {1}
// says: but it was ended by SIGABRT
// says: it throws 'std::out_of_range'
// line: 13
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        size_t i = 0;
        while (a.at(i) == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
