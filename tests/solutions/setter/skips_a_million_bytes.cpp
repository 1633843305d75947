// expect: WA
// says: That case passes alone
#include <iostream>

int main() {
    int t, n, heap;
    for (std::cin >> t; t-- && std::cin >> n;) {
        int forced = 0;
        while (std::cin >> heap && heap == 1 && forced + 1 < n) forced++;
        std::cin.ignore(1000000, '\n');
        std::cout << (forced % 2 ? "Second\n" : "First\n");
    }
}
