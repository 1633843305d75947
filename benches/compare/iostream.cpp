// The usual contest solution. `iostream FORMAT < input`
#include <iostream>
#include <string>
#include <vector>
using namespace std;

static bool first_wins(const vector<int>& heaps) {
    size_t forced = 0;
    while (forced + 1 < heaps.size() && heaps[forced] == 1) ++forced;
    return forced % 2 == 0;
}

int main(int, char** argv) {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    vector<int> heaps;
    if (argv[1] == string("codeforces")) {
        int cases, count;
        for (cin >> cases; cases-- && cin >> count;) {
            heaps.resize(count);
            for (int& stones : heaps) cin >> stones;
            cout << (first_wins(heaps) ? "First\n" : "Second\n");
        }
        return 0;
    }
    for (int stones; cin >> stones;) {
        heaps.push_back(stones);
        if (cin.peek() != '\n') continue;
        cout << (first_wins(heaps) ? "Alice\n" : "Bob\n");
        heaps.clear();
    }
}
