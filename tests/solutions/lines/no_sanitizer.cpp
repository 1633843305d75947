// expect: RE {1}
// line: none
// flags: -static
// cases: few
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        return a.at(99) ? "Alice" : "Bob";
    }
};
