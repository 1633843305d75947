// expect: CE
// cases: few
// says: with the starter: #include <string>
#include <string>
#include <vector>
using namespace std;

class OrderNim {
public:
    string winner(vector<int> a) {
        size_t i = 0;
        while (i + 1 < a.size() && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
