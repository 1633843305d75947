// expect: AC
// says: Judged as the class. Its main was not run
// cases: few
#include <cstdio>
#include <string>
#include <vector>

struct OrderedNim {
    std::string winner(std::vector<int> layout) {
        unsigned ones = 0;
        while (ones + 1 < layout.size() && layout[ones] == 1) ones++;
        return ones % 2 ? "Bob" : "Alice";
    }
};

int main() {
    int cases;
    for (scanf("%d", &cases); cases--;) puts("Second");
}
