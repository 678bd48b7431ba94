/** How Clang is called. The precompiled header and the library are made with the same flags. */

export const SOURCE_FILE = 'solution.cpp';
export const PRELUDE = '/usr/prelude.pch';

/** A program's static data starts here. Below it are a page for null, and the support module. */
export const DATA_START = 256 * 1024;

const words = (text: string): string[] => text.trim().split(/\s+/);

export const HEADERS = words(`
  -internal-isystem /usr/include/frontier-own -internal-isystem /usr/include/c++/v1
  -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1`);

/** The target has 64-bit longs, sizes and pointers, as Linux has. `rewrite` narrows its addresses. */
export const CLANG = words(`
  clang -cc1 -triple wasm64-unknown-wasip1 -std=gnu++23 -fgnuc-version=4.2.1 -x c++ -disable-free
  -fvisibility=hidden -fno-threadsafe-statics -mthread-model single -fno-finite-loops -fno-rounding-math
  -fcxx-exceptions -fexceptions -exception-model=wasm -target-feature +exception-handling -mllvm -wasm-enable-eh
  -fconstexpr-steps=10000000 -fno-caret-diagnostics -fno-diagnostics-fixit-info -ftemplate-backtrace-limit=0
  -U__INT64_TYPE__ -D__INT64_TYPE__=long -U__UINT64_TYPE__ -D__UINT64_TYPE__=__SIZE_TYPE__
  -DONLINE_JUDGE -D_GNU_SOURCE -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE
  -D_LIBCPP_DISABLE_DEPRECATION_WARNINGS -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
  -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
  -D_LIBCPP_ENABLE_CXX20_REMOVED_NEGATORS -D_LIBCPP_ENABLE_CXX20_REMOVED_TYPE_TRAITS`).concat(
  HEADERS,
);

export const WITH_PRELUDE = ['-include-pch', PRELUDE, '-fno-validate-pch'];

/** Code that catches nothing needs no landing pads, which are slow to compile. */
export const WITHOUT_CATCHING = ['-fignore-exceptions'];

/** What g++ lets pass is no error here, and only warnings that point at a likely bug are given. */
export const DIAGNOSTICS = words(`
  -Wno-everything -Wuninitialized -Wsometimes-uninitialized -Wreturn-type -Wreturn-stack-address
  -Wdangling -Wparentheses -Wno-logical-op-parentheses -Wno-bitwise-op-parentheses -Wno-dangling-else
  -Wunused-comparison -Wempty-body -Wshift-count-overflow -Winteger-overflow -Wconstant-conversion
  -Warray-bounds -Wdivision-by-zero -Wformat -Wno-format-security -Wtautological-compare
  -Wtautological-unsigned-zero-compare -Winfinite-recursion -Wself-assign -Wunsequenced -Wfor-loop-analysis
  -Wstring-plus-int -Wxor-used-as-pow`);

const SANITIZERS =
  'address,null,array-bounds,integer-divide-by-zero,return,signed-integer-overflow,shift-exponent,builtin';

export const MODES = {
  /** What is judged. Overflow wraps, and a function may end without its value, as under g++. */
  optimised: words('-O2 -fwrapv -relaxed-aliasing -fno-strict-return -funroll-loops'),
  checked: words(`
    -O0 -disable-red-zone -debug-info-kind=line-tables-only -dwarf-version=4
    -fsanitize=${SANITIZERS} -fsanitize-recover=signed-integer-overflow,shift-exponent,builtin
    -fsanitize-address-use-after-return=never -fsanitize-address-use-after-scope
    -fsanitize-undefined-strip-path-components=-1
    -mllvm -asan-instrumentation-with-call-threshold=0 -mllvm -asan-force-dynamic-shadow`),
};

export type Mode = keyof typeof MODES;

export const LINK = words(`
  wasm-ld -mwasm64 --no-entry --no-stack-first -z stack-size=16 --global-base=${DATA_START}
  --export=__data_end --allow-undefined-file=/usr/lib/imports.txt --threads=1 --error-limit=1`);
