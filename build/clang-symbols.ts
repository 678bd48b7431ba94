/** What a C++ program may leave undefined. Anything else is an error when it is linked. */
import { words } from '../judge/languages/cpp/compile/flags.ts';

const MATHS = words(`
  acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp10 exp2 expm1 fabs fdim
  floor fma fmax fmin fmod frexp hypot ilogb ldexp lgamma llrint llround log log10 log1p log2 logb modf nan
  nearbyint nextafter pow remainder remquo rint round scalbn sin sincos sinh sqrt tan tanh tgamma trunc`);

/** None keeps a pointer or a long in memory, so narrowing their arguments is all that they need. */
export const SUPPORT_FUNCTIONS = [
  ...MATHS.flatMap((name) => [name, `${name}f`, `${name}l`]),
  ...words(`
    memchr memcmp memcpy memmove memrchr memset bzero stpcpy strcasecmp strcat strchr strcmp strcpy strcspn
    strerror strlen strncasecmp strncat strncmp strncpy strnlen strpbrk strrchr strspn strstr strtok
    wcslen wmemchr wmemcmp isalnum isalpha isblank iscntrl isdigit isgraph islower isprint ispunct isspace
    isupper isxdigit tolower toupper
    __divti3 __udivti3 __modti3 __umodti3 __ashlti3 __ashrti3 __lshrti3 __muloti4 __mulodi4
    __addtf3 __subtf3 __multf3 __divtf3 __eqtf2 __netf2 __lttf2 __letf2 __gttf2 __getf2 __unordtf2
    __extenddftf2 __extendsftf2 __trunctfdf2 __trunctfsf2 __fixtfsi __fixtfdi __fixtfti __fixunstfsi
    __fixunstfdi __fixunstfti __floatsitf __floatditf __floattitf __floatunsitf __floatunditf __floatuntitf
    __fixdfti __fixsfti __fixunsdfti __floattidf __floattisf __floatuntidf __powidf2 __muldc3 __divdc3`),
];

export const HOST_FUNCTIONS = [
  // The tag of exceptions, which `rewrite` defines.
  '__cpp_exception',
  ...words(`
    read write open seek nanoseconds argument seed extend_heap throwing exit abort bad_access bad_index broke_rule
    pause resume next_call take_number take_length take_text take_node take_nothing give_number give_integer give_boolean
    give_text give_node give_list give_nothing`).map((name) => `__judge_${name}`),
  ...words(`
    add_overflow sub_overflow mul_overflow negate_overflow shift_out_of_bounds invalid_builtin divrem_overflow
    divrem_overflow_abort type_mismatch_v1_abort missing_return out_of_bounds_abort`).map(
    (name) => `__ubsan_handle_${name}`,
  ),
];
