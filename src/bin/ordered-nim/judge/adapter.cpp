// Follows the solution's own text. It includes nothing and uses only long or undefined names.
#undef data
#undef push_back
#undef size
#undef std
#undef string
#undef vector

extern "C" unsigned ordered_nim_judge_next_heap();
extern "C" void ordered_nim_judge_return(const char*, unsigned);

struct ordered_nim_judge_layout {
    template <class ordered_nim_judge_heap>
    operator std::vector<ordered_nim_judge_heap>&() const {
        static std::vector<ordered_nim_judge_heap> ordered_nim_judge_grown;
        while (unsigned ordered_nim_judge_stones = ordered_nim_judge_next_heap()) {
            ordered_nim_judge_grown.push_back(static_cast<ordered_nim_judge_heap>(ordered_nim_judge_stones));
        }
        // A copy has no spare capacity to hide a read past the end from a sanitizer.
        static std::vector<ordered_nim_judge_heap> ordered_nim_judge_exact(ordered_nim_judge_grown);
        return ordered_nim_judge_exact;
    }
};

// Kept reachable, so that a leak checker has nothing to report.
static OrderedNim* volatile ordered_nim_judge_object;

extern "C" void ordered_nim_judge_call() {
#ifdef int
    // After `#define int long long`, the method may take either kind of vector.
    ordered_nim_judge_layout layout_of_the_case;
#else
    std::vector<int>& layout_of_the_case = ordered_nim_judge_layout();
#endif
    ordered_nim_judge_object = new OrderedNim();
    std::string ordered_nim_judge_result = ordered_nim_judge_object->winner(layout_of_the_case);
    ordered_nim_judge_return(ordered_nim_judge_result.data(), static_cast<unsigned>(ordered_nim_judge_result.size()));
}
