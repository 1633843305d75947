// expect: MLE {1}
// args: --memory-limit 32
// line: 12
// says: the calls nest too deeply
// cases: few
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int dive(int depth) { volatile char frame[999] = {}; return depth ? dive(depth - 1) + frame[0] : 0; }

class OrderedNim {
public:
    string winner(vector<int> a) {
        return dive(-1) ? "Alice" : "Bob";
    }
};
