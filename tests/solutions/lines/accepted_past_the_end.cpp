// expect: AC
// line: 19
// says: It passed, but
// says: on {1}: 
// never: Sanitizer
// says: an index is past the end
// cases: few
#line 70 "Template.cpp"
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

class OrderedNim {
public:
    string winner(vector<int> a) {
        size_t i = 0;
        while (a[i] == 1 && i < a.size()) ++i;
        if (i == a.size()) --i;
        return i % 2 ? "Bob" : "Alice";
    }
};
