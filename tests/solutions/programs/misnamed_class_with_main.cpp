// expect: WA {1}
// says: Hint: It never read its input
// says: class OrderedNim { public: string winner(vector<int> layout) {
#include <string>
#include <vector>
using namespace std;

class OrderedNIM {
public:
    string winner(vector<int> a) {
        size_t i = 0;
        while (i + 1 < a.size() && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};

int main() {}
