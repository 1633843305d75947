// expect: CE
// cases: few
// says: missing_header.cpp:4:10: fatal error
#include "absent.h"
// says: Only one source file is built
