// expect: WA {1}
// says: Expected Alice, but it returned "". Hint: The method winner has to return
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        for (size_t i = 0; i < a.size(); ++i)
            if (a[i] > 1) return i % 2 ? "Bob" : "Alice";
        return "";
    }
};
