// expect: AC
// cases: few
#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

alignas(16) char arena[1 << 20];
size_t taken;

void* operator new(size_t bytes) {
    void* start = arena + taken;
    taken += (bytes / 16 + 1) * 16;
    return start;
}
void operator delete(void*) noexcept {}

struct OrderedNim {
    string winner(vector<int> layout) {
        vector<int> sorted = layout;
        stable_sort(sorted.begin(), sorted.end());
        delete new int(sorted[0]);
        size_t forced = 0;
        while (forced + 1 < layout.size() && layout[forced] == 1) forced++;
        return forced % 2 ? "Bob" : "Alice";
    }
};
