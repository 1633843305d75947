// expect: CE
// says: 'putz' was not declared
// says: -std=c++2a.
// never: 'std::ranges' has not
// cases: few
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int t, n;
    for (scanf("%d", &t); t-- && scanf("%d", &n);) {
        std::vector<int> heaps(n);
        for (int& heap : heaps) scanf("%d", &heap);
        auto larger = std::ranges::find_if_not(heaps, [](int heap) { return heap == 1; });
        putz(std::min<long>(larger - heaps.begin(), n - 1) % 2 ? "Second" : "First");
    }
}
