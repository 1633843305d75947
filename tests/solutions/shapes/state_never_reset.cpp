// expect: AC
// cases: few
#include <cstdio>
#include <string>
#include <vector>
using namespace std;

int calls;

class OrderedNim {
    size_t i = 0;
    char larger_than_a_usual_stack[20000000];

public:
    string winner(vector<int> a) {
        if (calls++ || fopen("seen", "r")) return "stale";
        fclose(fopen("seen", "w"));
        while (i + 1 < a.size() && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
