// The least that a contestant would write to try the class on one case.
#include <cstdio>

#include "../../submission/OrderedNim.cpp"

int main() {
    int count;
    if (scanf("%*d %d", &count) != 1) return 1;
    vector<int> layout(count);
    for (int& stones : layout)
        if (scanf("%d", &stones) != 1) return 1;
    puts(OrderedNim().winner(layout) == "Alice" ? "First" : "Second");
}
