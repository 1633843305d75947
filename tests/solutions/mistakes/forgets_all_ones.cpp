// expect: WA {1}
// never: Case 5
// says: Smallest failing layout: {1} Expected Alice, but it returned "Bob". Why: Alice moves next, at heap 0
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        size_t i = 0;
        while (i < a.size() && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
