/** The ways in which a user's source is built. Neither the precompiled header nor the library depends on them. */
import { words } from './flags.ts';

/** What g++ lets pass is no error here, and only warnings that point at a likely bug are given. */
export const DIAGNOSTICS = words(`
  -Wno-everything -Wuninitialized -Wsometimes-uninitialized -Wreturn-type -Wreturn-stack-address
  -Wdangling -Wparentheses -Wno-logical-op-parentheses -Wno-bitwise-op-parentheses -Wno-dangling-else
  -Wunused-comparison -Wempty-body -Wshift-count-overflow -Winteger-overflow -Wconstant-conversion
  -Warray-bounds -Wdivision-by-zero -Wformat -Wno-format-security -Wtautological-compare
  -Wtautological-unsigned-zero-compare -Winfinite-recursion -Wself-assign -Wunsequenced -Wfor-loop-analysis
  -Wconditional-uninitialized -Wstring-plus-int -Wxor-used-as-pow`);

const SANITIZERS =
  'address,null,array-bounds,integer-divide-by-zero,return,signed-integer-overflow,shift-exponent,builtin';

const CHECKS = words(`
    -O0 -disable-red-zone -dwarf-version=4
    -fsanitize=${SANITIZERS} -fsanitize-recover=signed-integer-overflow,shift-exponent,builtin
    -fsanitize-address-use-after-return=never -fsanitize-address-use-after-scope
    -fsanitize-undefined-strip-path-components=-1 -fsanitize-ignorelist=/unchecked.txt
    -mllvm -asan-instrumentation-with-call-threshold=0 -mllvm -asan-force-dynamic-shadow`);

export const MODES = {
  /** What is judged. Overflow wraps, and a function may end without its value, as under g++. */
  optimised: words('-O2 -fwrapv -relaxed-aliasing -fno-strict-return -funroll-loops'),
  checked: [...CHECKS, '-debug-info-kind=line-tables-only'],
  /** For the replay. It knows every variable's type, and has each at a fixed place in its frame. A constructor is one call. */
  traced: [
    ...CHECKS,
    ...words(
      '-debug-info-kind=standalone -gomit-unreferenced-methods -mconstructor-aliases -mllvm -asan-stack-dynamic-alloca=0',
    ),
  ],
};

export type Mode = keyof typeof MODES;
