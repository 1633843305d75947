// expect: TLE
// args: --time-limit 0.3
#include <cstdio>
#include <unordered_set>

int main() {
    int t, n, heap;
    for (scanf("%d", &t); t-- && scanf("%d", &n);) {
        std::unordered_set<int> sizes;
        int forced = 0;
        for (int i = 0; i < n && scanf("%d", &heap); i++) {
            sizes.insert(heap);
            forced += i + 1 < n && sizes.size() == 1 && heap == 1;
        }
        puts(forced % 2 ? "Second" : "First");
    }
}
