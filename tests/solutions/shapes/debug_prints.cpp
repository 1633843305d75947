// expect: AC
// cases: few
#include <cstdio>
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        for (int line = 0; line < 9000; ++line) {
            puts("Bob \xff\xfe debugging");
            fputs("Alice debugging\n", stderr);
        }
        size_t i = 0;
        while (i + 1 < a.size() && a[i] == 1) ++i;
        return i % 2 ? "Bob" : "Alice";
    }
};
