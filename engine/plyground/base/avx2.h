#pragma once

// Whether single functions can be compiled for AVX2, to be called where the processor has it.
#if defined(__clang__) && defined(__x86_64__)
#define PLY_MAY_USE_AVX2
#endif
