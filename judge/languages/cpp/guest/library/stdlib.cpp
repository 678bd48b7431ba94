// The C functions that keep state, or in which the width of a long or a pointer shows.
#include <frontier/host.h>
#include <sys/time.h>

#define PARSERS(type, name)                                                                        \
  type __support_##name(const char* text, int* length, int* error, int base);                      \
  static type parse_##name(const char* text, char** end, int base) {                               \
    int length;                                                                                    \
    type value = __support_##name(text, &length, &errno, base);                                    \
    if (end) *end = const_cast<char*>(text) + length;                                              \
    return value;                                                                                  \
  }

extern "C" {
PARSERS(long long, strtoll) PARSERS(unsigned long long, strtoull) PARSERS(float, strtof) PARSERS(double, strtod) PARSERS(long double, strtold)

long strtol(const char* text, char** end, int base) { return parse_strtoll(text, end, base); }
long long strtoll(const char* text, char** end, int base) { return parse_strtoll(text, end, base); }
unsigned long strtoul(const char* text, char** end, int base) { return parse_strtoull(text, end, base); }
unsigned long long strtoull(const char* text, char** end, int base) { return parse_strtoull(text, end, base); }
float strtof(const char* text, char** end) { return parse_strtof(text, end, 0); }
double strtod(const char* text, char** end) { return parse_strtod(text, end, 0); }
long double strtold(const char* text, char** end) { return parse_strtold(text, end, 0); }
float strtof_l(const char* text, char** end, locale_t) { return strtof(text, end); }
double strtod_l(const char* text, char** end, locale_t) { return strtod(text, end); }
long double strtold_l(const char* text, char** end, locale_t) { return strtold(text, end); }
int atoi(const char* text) { return strtol(text, nullptr, 10); }
long atol(const char* text) { return strtol(text, nullptr, 10); }
long long atoll(const char* text) { return strtol(text, nullptr, 10); }
double atof(const char* text) { return strtod(text, nullptr); }

int abs(int value) { return value < 0 ? -value : value; }
long labs(long value) { return value < 0 ? -value : value; }
long long llabs(long long value) { return labs(value); }
div_t div(int a, int b) { return {a / b, a % b}; }
ldiv_t ldiv(long a, long b) { return {a / b, a % b}; }
lldiv_t lldiv(long long a, long long b) { return {a / b, a % b}; }
long lround(double value) { return llround(value); }
long lroundf(float value) { return llroundf(value); }
long lroundl(long double value) { return llroundl(value); }
long lrint(double value) { return llrint(value); }
long lrintf(float value) { return llrintf(value); }
long lrintl(long double value) { return llrintl(value); }

char* strdup(const char* text) { return strcpy(static_cast<char*>(malloc(strlen(text) + 1)), text); }
char* getenv(const char*) { return nullptr; }
int system(const char*) { return -1; }
char* setlocale(int, const char*) { return const_cast<char*>("C"); }
locale_t uselocale(locale_t locale) { return locale; }

void qsort(void* items, size_t count, size_t size, int (*compare)(const void*, const void*)) {
  auto* first = static_cast<char*>(items);
  std::vector<char> copy(first, first + count * size);
  std::vector<char*> order;
  for (size_t at = 0; at < count; at++) order.push_back(&copy[at * size]);
  std::stable_sort(order.begin(), order.end(), [&](char* a, char* b) { return compare(a, b) < 0; });
  for (size_t at = 0; at < count; at++) memcpy(first + at * size, order[at], size);
}

void* bsearch(const void* key, const void* items, size_t count, size_t size, int (*compare)(const void*, const void*)) {
  for (size_t low = 0, high = count; low < high;) {
    size_t middle = (low + high) / 2;
    char* item = const_cast<char*>(static_cast<const char*>(items)) + middle * size;
    int order = compare(key, item);
    if (order == 0) return item;
    order < 0 ? high = middle : low = middle + 1;
  }
  return nullptr;
}

// The additive generator that glibc has, so that a seed gives the numbers that it gives there.
static unsigned lags[31], drawn;

void srand(unsigned seed) {
  lags[0] = seed ?: 1;
  for (int at = 1; at < 31; at++) lags[at] = (16807l * int(lags[at - 1]) % INT_MAX + INT_MAX) % INT_MAX;
  drawn = 31;
  for (int skipped = 0; skipped < 310; skipped++) rand();
}

int rand() {
  if (!drawn) srand(1);
  unsigned at = drawn % 31;
  drawn = 31 + at + 1;
  return (lags[(at + 3) % 31] += lags[at]) >> 1;
}

void srandom(unsigned seed) { srand(seed); }
long random() { return rand(); }

static const long START = 1735689600;
clock_t clock() { return __judge_nanoseconds(); }
time_t time(time_t* into) {
  time_t now = START + __judge_nanoseconds() / 1000000000;
  return into ? *into = now : now;
}

int gettimeofday(timeval* into, void*) {
  long now = __judge_nanoseconds();
  return *into = {START + now / 1000000000, now / 1000 % 1000000}, 0;
}

void __assert_fail(const char* condition, const char*, int, const char*) {
  __judge_abort((std::string("Assertion failed: ") + condition).c_str());
}
}

using namespace std::chrono;
steady_clock::time_point steady_clock::now() noexcept { return time_point(seconds(START) + nanoseconds(__judge_nanoseconds())); }
system_clock::time_point system_clock::now() noexcept { return time_point(duration_cast<duration>(steady_clock::now().time_since_epoch())); }
time_t system_clock::to_time_t(const time_point& when) noexcept { return duration_cast<seconds>(when.time_since_epoch()).count(); }

// Verdicts repeat, so this is seeded too.
std::random_device::random_device(const string&) {}
std::random_device::~random_device() {}
double std::random_device::entropy() const noexcept { return 0; }
unsigned std::random_device::operator()() {
  static minstd_rand source(__judge_seed() + 1);
  return source() << 16 ^ source();
}

std::__rs_default::__rs_default() {}
std::__rs_default::__rs_default(const __rs_default&) {}
std::__rs_default::~__rs_default() {}
std::__rs_default::result_type std::__rs_default::operator()() { return unsigned(rand()) << 16 ^ rand(); }
_LIBCPP_BEGIN_NAMESPACE_STD
__rs_default __rs_get() { return {}; }
_LIBCPP_END_NAMESPACE_STD
