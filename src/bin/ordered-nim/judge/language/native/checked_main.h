/* Follows a program's own text in the checked build, as the harness follows a class's. The start of
   this function fills the stack for main's variables. What main returns is left out, since that is
   chance if it is declared void. */
#ifdef __cplusplus
extern "C" {
#endif

#ifdef __APPLE__
signed __real_main(signed, char**) __asm__("_main");
#else
signed __real_main(signed, char**);
#endif

signed __wrap_main(signed ordered_nim_count, char** ordered_nim_words) {
    __real_main(ordered_nim_count, ordered_nim_words);
    return 0;
}

#ifdef __cplusplus
}
#endif
