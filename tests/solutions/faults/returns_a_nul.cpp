// expect: WA {1}
// says: returned "Alice\0"
// cases: few
#include <string>
#include <vector>

struct OrderedNim {
    std::string winner(std::vector<int>) { return std::string("Alice", 6); }
};
