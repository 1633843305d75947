// expect: AC
// cases: few
#include <string>
#include <vector>
using namespace std;
#define long int64_t

class OrderedNim {
public:
    string winner(vector<int> a) {
        size_t i = 0;
        while (i + 1 < a.size() && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};

int main() { return 1; }
