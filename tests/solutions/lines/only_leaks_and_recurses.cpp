// expect: AC
// line: none
// says: not fully checked
// args: --memory-limit 16
// cases: few
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// Optimising turns this into a loop.
int dive(int depth) { return depth ? dive(depth - 1) : 0; }

class OrderedNim {
public:
    string winner(vector<int> a) {
        new string(99, 'x');
        size_t i = dive(3000000);
        while (i + 1 < a.size() && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
