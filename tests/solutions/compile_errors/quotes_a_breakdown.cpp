// expect: CE
// cases: few
int main() { report("internal compiler error: memory exhausted"); }
