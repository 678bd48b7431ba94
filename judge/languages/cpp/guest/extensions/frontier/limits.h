// Programs raise their limit on the stack. Here it is as high as it goes already.
#pragma once

typedef unsigned long rlim_t;
struct rlimit {
  rlim_t rlim_cur, rlim_max;
};
enum { RLIMIT_STACK = 3 };
#define RLIM_INFINITY (~0ul)

inline signed getrlimit(signed, rlimit* __limit) { return *__limit = {RLIM_INFINITY, RLIM_INFINITY}, 0; }
inline signed setrlimit(signed, const rlimit*) { return 0; }
