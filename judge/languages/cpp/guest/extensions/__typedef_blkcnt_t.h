// The stock header says long long, which clashes with the long that it is here and on Linux.
#define __NEED_blkcnt_t
#include <bits/alltypes.h>
