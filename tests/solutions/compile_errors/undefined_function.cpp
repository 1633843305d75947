// expect: CE
// says: and -std=c++17;
// cases: few
int solve();

int main() { return solve(); }
