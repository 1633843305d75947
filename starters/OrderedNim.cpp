#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> layout) {
        return "";  // "Alice" or "Bob"
    }
};
