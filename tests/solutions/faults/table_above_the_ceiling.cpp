// expect: MLE {1}
// args: --memory-limit 32
// cases: few
#include <string>
#include <vector>
using namespace std;

vector<char> table;

struct OrderedNim {
    string winner(vector<int>) {
        table.resize(1000000001);
        return "Alice";
    }
};
