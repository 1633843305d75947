// Runs one case of a class: `solution RESULT_FILE HEAP...`. It is compiled apart from the
// solution, whose macros and globals therefore cannot reach it.
#include <stdio.h>
#include <stdlib.h>

static const char* result_path;
static char** next_heap;

extern "C" void ordered_nim_judge_call();

extern "C" unsigned ordered_nim_judge_next_heap() {
    return *next_heap ? static_cast<unsigned>(strtoul(*next_heap++, NULL, 10)) : 0;
}

// The result has a file of its own, so that debug prints cannot be taken for it.
extern "C" void ordered_nim_judge_return(const char* text, unsigned length) {
    if (FILE* file = fopen(result_path, "wb")) {
        fwrite(text, 1, length < 1000 ? length : 1000, file);
        fclose(file);
    }
}

// The linker starts here instead of at any main that the solution has.
extern "C" __attribute__((used)) int __wrap_main(int, char** argv) {
    result_path = argv[1];
    next_heap = argv + 2;
    ordered_nim_judge_call();
    return 0;
}
