// Follows the solution's own text, and runs its cases: `solution REPORT "1 2" "5"`.
// The solution's macros and globals reach it, so it includes nothing and its names are long.
#undef cout
#undef data
#undef flush
#undef push_back
#undef setf
#undef size
#undef std
#undef string
#undef vector

#define ORDERED_NIM_TEXT(prefix) #prefix
#define ORDERED_NIM_LABEL(prefix, name) __asm__(ORDERED_NIM_TEXT(prefix) name)
#define ORDERED_NIM_C(name) ORDERED_NIM_LABEL(__USER_LABEL_PREFIX__, name)
typedef __typeof__(sizeof 0) ordered_nim_size;
extern "C" {
ordered_nim_size ordered_nim_strtoul(const char*, char**, signed) ORDERED_NIM_C("strtoul");
void* ordered_nim_fopen(const char*, const char*) ORDERED_NIM_C("fopen");
ordered_nim_size ordered_nim_fwrite(const void*, ordered_nim_size, ordered_nim_size, void*)
    ORDERED_NIM_C("fwrite");
char* ordered_nim_getenv(const char*) ORDERED_NIM_C("getenv");
void ordered_nim_setbuf(void*, char*) ORDERED_NIM_C("setbuf");
signed ordered_nim_fflush(void*) ORDERED_NIM_C("fflush");
signed ordered_nim_fileno(void*) ORDERED_NIM_C("fileno");
signed ordered_nim_dup2(signed, signed) ORDERED_NIM_C("dup2");
signed ordered_nim_madvise(ordered_nim_size, ordered_nim_size, signed) ORDERED_NIM_C("madvise");
signed ordered_nim_fork() ORDERED_NIM_C("fork");
signed ordered_nim_waitpid(signed, signed*, signed) ORDERED_NIM_C("waitpid");
void ordered_nim_exit(signed) ORDERED_NIM_C("_exit");
}

struct ordered_nim_arguments {
    char* ordered_nim_next;

    template <class ordered_nim_heap>
    operator std::vector<ordered_nim_heap>&() {
        std::vector<ordered_nim_heap> ordered_nim_grown;
        while (*ordered_nim_next) {
            ordered_nim_grown.push_back(
                ordered_nim_heap(ordered_nim_strtoul(ordered_nim_next, &ordered_nim_next, 10)));
        }
        // A copy has no spare capacity to hide a read past the end from a sanitizer.
        static std::vector<ordered_nim_heap> ordered_nim_exact(ordered_nim_grown);
        return ordered_nim_exact;
    }
};

#ifdef ORDERED_NIM_FORGIVING
// A comma puts this in place of the result of a method that has none.
struct ordered_nim_nothing {
    operator std::string() const { return ""; }
};
template <class ordered_nim_type>
ordered_nim_type operator,(ordered_nim_type ordered_nim_value, ordered_nim_nothing) {
    return ordered_nim_value;
}
#endif

// Kept reachable, so that a leak checker has nothing to report.
static OrderedNim* volatile ordered_nim_object;

// Each case but the last gets a fork, and so the state that the start of the program left.
// Returns the case that this process has to answer.
static char* ordered_nim_own_case(char** ordered_nim_cases, void* ordered_nim_report) {
    for (; ordered_nim_cases[1]; ordered_nim_cases++) {
        ordered_nim_fflush(0);
        signed ordered_nim_child = ordered_nim_fork();
        if (ordered_nim_child == 0) {
            break;
        }
        signed ordered_nim_status = 1;
        ordered_nim_waitpid(ordered_nim_child, &ordered_nim_status, 0);
        if (ordered_nim_status != 0) {
            ordered_nim_exit(1);
        }
        ordered_nim_fwrite("", 1, 1, ordered_nim_report);
    }
    return *ordered_nim_cases;
}

// Writes out what was printed, and from then on each print at once.
static void ordered_nim_unbuffer() {
    ordered_nim_fflush(0);
#ifdef stdout
    ordered_nim_setbuf(stdout, 0);
#endif
#if defined _GLIBCXX_IOSTREAM || defined _LIBCPP_IOSTREAM
    std::cout.flush().setf(std::cout.unitbuf);
#endif
}

// The linker starts here instead of at any main that the solution has.
extern "C" __attribute__((__used__)) signed __wrap_main(signed, char** ordered_nim_argv) {
    // Only on request, since it slows a solution that prints much.
    if (ordered_nim_getenv("ORDERED_NIM_UNBUFFERED")) {
        ordered_nim_unbuffer();
    }
    // The results have a file of their own, so that debug prints cannot be taken for them.
    void* ordered_nim_report = ordered_nim_fopen(ordered_nim_argv[1], "ab");
    if (!ordered_nim_report) {
        return 1;
    }
    // Without a buffer, each case finds the same free memory whether it runs alone or not.
    ordered_nim_setbuf(ordered_nim_report, 0);
    // Clearing a large object costs far more than a fork, so cases that share a run share that too.
    // One this large gets pages of its own, and leaves the free memory as it was.
    if (sizeof(OrderedNim) >= 1 << 20 && ordered_nim_argv[3]) {
        ordered_nim_object = new OrderedNim();
        // 25 is Linux's MADV_COLLAPSE, since huge pages are cheaper to fork. A refusal does no
        // harm.
        ordered_nim_size ordered_nim_start = ordered_nim_size(ordered_nim_object) / 4096 * 4096;
        ordered_nim_madvise(ordered_nim_start, sizeof(OrderedNim), 25);
    }
    ordered_nim_arguments ordered_nim_heaps = {
        ordered_nim_own_case(ordered_nim_argv + 2, ordered_nim_report)};
#ifdef int
    // After `#define int long long`, the method may take either kind of vector.
    ordered_nim_arguments& ordered_nim_layout = ordered_nim_heaps;
#else
    std::vector<int>& ordered_nim_layout = ordered_nim_heaps;
#endif
    ordered_nim_fwrite(">", 1, 1, ordered_nim_report);
#ifdef ORDERED_NIM_CHECKED
    // Without the brackets, a member that is never set is not made 0.
    ordered_nim_object = new OrderedNim;
#else
    if (!ordered_nim_object) {
        ordered_nim_object = new OrderedNim();
    }
#endif
#ifdef ORDERED_NIM_FORGIVING
    ordered_nim_dup2(ordered_nim_fileno(ordered_nim_report), 1);
    std::string ordered_nim_result =
        (ordered_nim_object->winner(ordered_nim_layout), ordered_nim_nothing());
    ordered_nim_unbuffer();
    ordered_nim_fwrite("\1", 1, 1, ordered_nim_report);
#else
    std::string ordered_nim_result = ordered_nim_object->winner(ordered_nim_layout);
#endif

    ordered_nim_size ordered_nim_length =
        ordered_nim_result.size() < 1000 ? ordered_nim_result.size() : 1000;
    ordered_nim_fwrite("=", 1, 1, ordered_nim_report);
    for (ordered_nim_size ordered_nim_at = 0; ordered_nim_at < ordered_nim_length;
         ordered_nim_at++) {
        const char* ordered_nim_byte = ordered_nim_result.data() + ordered_nim_at;
        // A NUL would end the case, so it is spelled out.
        ordered_nim_fwrite(*ordered_nim_byte ? ordered_nim_byte : "\\0", 1,
                           *ordered_nim_byte ? 1 : 2, ordered_nim_report);
    }
    return 0;
}
