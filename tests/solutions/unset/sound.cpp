// expect: AC
// cases: few
// line: none
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

int zero;

struct Player {
    string name;
    bool never_used;
};

struct OrderedNim {
    int never_read;

    string winner(vector<int> heaps) {
        static int calls;
        Player first, second;
        swap(first, second);
        int* cleared = (int*)calloc(heaps.size(), sizeof(int));
        int deciding;
        for (int at = heaps.size(); at--;) {
            if (heaps[at] > 1 || at + 1 == (int)heaps.size()) deciding = at;
        }
        return (deciding + zero + calls + cleared[0]) % 2 ? "Bob" : "Alice";
    }
};
