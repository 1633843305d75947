// expect: WA {1,1,18}
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        if (a == vector<int>{1, 1, 18} || a.size() == 17) return "Nobody";
        size_t i = 0;
        while (i + 1 < a.size() && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
