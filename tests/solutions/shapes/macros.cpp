// expect: AC
// cases: few
#include <string>
#include <vector>
using namespace std;

#define x first
#define read(n) scanf("%d", &n)
#define endl '\n'
#define data 1
#define layout 2
#define string std::string
#define int long long
int write, result, argv;

class OrderedNim {
public:
    string winner(vector<int> a) {
        size_t i = 0;
        while (i + 1 < a.size() && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};

#define size(v) 0
signed main() {}
