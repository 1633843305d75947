// expect: RE {1}
// line: 20
// says: by printf
// says: by cout
// never: Why:
// cases: few
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        ios::sync_with_stdio(false);
        printf("%s printf\n", "by");
        cout << "by" << "\tcout\n";
        vector<int>* volatile none = nullptr;
        return none->empty() ? "Bob" : "Alice";
    }
};
