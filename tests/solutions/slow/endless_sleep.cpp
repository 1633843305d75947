// expect: TLE {1}
// args: --time-limit 0.1
// says: still waiting after 1.3 s on the clock
#include <csignal>
#include <unistd.h>
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        signal(SIGTERM, SIG_IGN);
        close(1);
        close(2);
        for (;;) pause();
    }
};
