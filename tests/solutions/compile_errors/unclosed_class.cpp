// expect: CE
// cases: few
// says: unclosed_class.cpp:
// never: the judge's call
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> heaps) {
        return "Alice";
};
