// expect: MLE {1}
// args: --memory-limit 64
#include <string>
#include <vector>
using namespace std;

int dive(int depth) {
    volatile char frame[1000];
    frame[0] = 0;
    return depth ? dive(depth - 1) + frame[0] : 0;
}

class OrderedNim {
public:
    string winner(vector<int> a) {
        return dive(-1) ? "Alice" : "Bob";
    }
};
