// expect: OLE {1}
// says: wrote over 16 MiB
#include <cstdio>
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        for (;;) puts("Alice, Alice, Alice, Alice");
    }
};
