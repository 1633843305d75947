// expect: CE
// says: Only one source file is built
// never: CXXFLAGS
// cases: few
int solve();

int main() { return solve(); }
