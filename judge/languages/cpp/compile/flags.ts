/** How Clang is called. The precompiled header and the library are made with the same flags. */

export const SOURCE_FILE = 'solution.cpp';
export const PRELUDE = '/usr/prelude.pch';

/** A program's static data starts here. Below it are a page for null, and the support module. */
export const DATA_START = 256 * 1024;

export const words = (text: string): string[] => text.trim().split(/\s+/);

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

export const LINK = words(`
  wasm-ld -mwasm64 --no-entry --no-stack-first -z stack-size=16 --global-base=${DATA_START}
  --export=__data_end --allow-undefined-file=/usr/lib/imports.txt --threads=1 --error-limit=1`);
