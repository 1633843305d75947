// expect: WA {1}
// says: It never read its input. The first line
// never: class
int main() { return 0; }
