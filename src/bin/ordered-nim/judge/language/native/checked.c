/* Linked into the checked build, and compiled as C or as C++ without its checks. Memory that the
   solution never sets holds 0x55 there. The byte is odd, since this game turns on parity. */
#ifdef __cplusplus
extern "C" {
#endif

/* Without /proc, the sanitizers cannot see their variables. A stack that they keep elsewhere, to
   catch its use after a return, would start as zeroes. */
#define FRAMES "stack_trace_format='ordered-nim-frame %l %s':"
const char* __asan_default_options(void) {
    return FRAMES
        "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:print_legend=0:"
        "malloc_context_size=0:allow_addr2line=1:detect_stack_use_after_return=0:"
        "malloc_fill_byte=85:max_malloc_fill_size=16777216:hard_rss_limit_mb=" CEILING_MB;
}
const char* __ubsan_default_options(void) { return FRAMES "print_stacktrace=1"; }

/* The empty statement keeps the compiler from leaving the bytes out. */
#define FILL_THE_STACK(length)             \
    char bytes[length];                    \
    __builtin_memset(bytes, 0x55, length); \
    __asm__ __volatile__("" : : "r"(bytes) : "memory")

/* Deep enough for a local array of a million ints. */
__attribute__((constructor)) static void fill_deeply(void) { FILL_THE_STACK(4 << 20); }

/* Each call leaves its own bytes where the next one's variables will lie. So the compiler calls
   this at every branch, and the top of the stack is filled again while a small layout runs. */
static int refills_left = 20000;
void __sanitizer_cov_trace_pc(void) {
    if (refills_left > 0) {
        FILL_THE_STACK(4096);
        refills_left--;
    }
}

#ifdef __cplusplus
}

/* A solution may replace the plain new and delete. The library's other forms then call those, but
   the sanitizer's would not, and would find memory that it never gave out. */
namespace std {
struct nothrow_t;
}
typedef __SIZE_TYPE__ Size;
#define FALLBACK __attribute__((weak, visibility("default")))
FALLBACK void operator delete(void* memory, Size) noexcept { operator delete(memory); }
FALLBACK void operator delete[](void* memory, Size) noexcept { operator delete[](memory); }
FALLBACK void* operator new(Size size, const std::nothrow_t&) noexcept {
    return operator new(size);
}
#endif
