// expect: WA {11,1}
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        size_t i = 0;
        while (i + 1 < a.size() && a[i] % 10 == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
