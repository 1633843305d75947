// expect: WA {1}
// says: step 0
// says: FINAL
// never: step 5000
// never: \u{1b}
// cases: few
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        for (int i = 0; i < 20000; ++i) fprintf(stderr, "step %d\n", i);
        cerr << "FINAL";
        return "Bob";
    }
};
