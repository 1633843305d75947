// expect: RE {1}
// flags: -fsanitize=address
// says: heap-buffer-overflow
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        size_t i = 0;
        while (a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
