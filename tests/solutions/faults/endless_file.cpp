// expect: OLE {1}
#include <cstdio>
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        freopen("debug.txt", "w", stdout);
        for (;;) puts("Alice, Alice, Alice, Alice");
    }
};
