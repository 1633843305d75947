// expect: AC
// cases: few
#include "out_of_line.h"

string OrderedNim::winner(vector<int> a) {
    size_t i = 0;
    while (i + 1 < a.size() && a[i] == 1) ++i;
    return i % 2 ? "Bob" : "Alice";
}
