// expect: AC
// Linked statically, this variable would take the place of the C library's function.
#include <iostream>
using namespace std;

int read;

int main() {
    ios::sync_with_stdio(false);
    int cases, heaps, stones;
    for (cin >> cases; cases > 0; cases--) {
        int decider = 0;
        cin >> heaps;
        for (read = 1; read <= heaps; read++) {
            cin >> stones;
            if (decider == 0 && (stones > 1 || read == heaps)) decider = read;
        }
        cout << (decider % 2 ? "First" : "Second") << '\n';
    }
}
