// expect: WA {1}
// says: returned "\u{1b}[2J\xff\u{9b}"
// says: Its stderr on that run: | \u{7}\rbell
#include <cstdio>
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        fputs("\a\rbell", stderr);
        return "\x1b[2J\xff\xc2\x9b";
    }
};
