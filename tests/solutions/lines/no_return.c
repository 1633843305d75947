// expect: RE {1}
// says: control reaches end of non-void function
// says: 'code' is used uninitialized
// cases: few
int first(int stones) {
    if (stones > 1) return 1;
}

int main(void) {
    int code;
    return (volatile int){code} * 0 + 3;
}
