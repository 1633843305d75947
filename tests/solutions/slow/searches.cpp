// expect: TLE
// args: --time-limit 0.2
// says: heaps reach 10^9
// never: Why:
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        for (volatile long long step = 0; step < a[0] * 9LL; step = step + 1) {}
        size_t i = 0;
        while (i + 1 < a.size() && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
