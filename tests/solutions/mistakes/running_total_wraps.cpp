// expect: WA
// says: Stopped at case 1004,
#include <cstdint>
#include <string>
#include <vector>

struct OrderedNim {
    std::string winner(std::vector<int> layout) {
        // It takes the longest start that has as many stones as heaps for the leading ones.
        std::uint32_t stones = 0, heaps = 0, ones = 0;
        layout.pop_back();
        for (int heap : layout) {
            if ((stones += heap) == ++heaps) ones = heaps;
        }
        return ones % 2 ? "Bob" : "Alice";
    }
};
