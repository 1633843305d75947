// expect: WA
// says: Stopped at case 1001,
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        long long sum = 0;
        for (int heap : a) sum += heap;
        int total = sum, size = a.size(), forced = 0;
        if (total == size && size % 2 == 1) return size % 2 ? "Alice" : "Bob";
        while (forced + 1 < size && a[forced] == 1) forced++;
        return forced % 2 ? "Bob" : "Alice";
    }
};
