// expect: AC
// line: 15
// says: signed integer overflow
// cases: few
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        volatile int total = 0;
        for (int stones : a) total = total + stones;
        size_t i = 0;
        while (i + 1 < a.size() && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
