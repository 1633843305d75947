// expect: CE
// flags: -fdiagnostics-color=always
// says: and -std=c++17.
// never: \u{1b}
// fixed by: -std=gnu++14
// cases: few
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        typeof(a.size()) i = 0;
        while (i + 1 < a.size() && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
