// expect: WA {1}
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        for (size_t i = 0; i < a.size(); ++i)
            if (a[i] > 1) return i % 2 ? "Bob" : "Alice";
        return a.size() % 2 ? "Bob" : "Alice";
    }
};
