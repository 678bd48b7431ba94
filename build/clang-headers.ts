/** The headers that ship, and the few changes that are made to them. */
import type { Files } from '../judge/languages/cpp/compile/clang.ts';
import { DATA_START } from '../judge/languages/cpp/compile/flags.ts';

const KEPT =
  /^include\/(c\+\+\/v1\/(?!__cxx03|experimental)|wasm32-wasip1\/|(__std(arg|def)_\w+|__float_\w+|float|inttypes|iso646|limits|std\w+)\.h$)/;

const LIBCXX = 'include/c++/v1';
const LIBC = 'include/wasm32-wasip1';

const INDEX_CHECK =
  /_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\(\s*(__\w+) (<=?) (size\(\)|_Size), ("[^"]*(?:bounds|range)[^"]*")\)/g;

const SMALL_INTEGER = 'is_same_v<_CharT, char> && is_integral_v<_Tp> && !is_same_v<_Tp, bool>';

type Patch = [path: string, found: RegExp | string, replacement: string];

const PATCHES: Patch[] = [
  [`${LIBCXX}/__assert`, /#define _LIBCPP_ASSERT\((.*\\\n)+.*/, '#include <frontier/checks.h>'],
  ...[
    '__vector/vector.h',
    '__vector/vector_bool.h',
    'array',
    'bitset',
    'deque',
    'span',
    'string',
    'string_view',
  ].map((name): Patch => [
    `${LIBCXX}/${name}`,
    INDEX_CHECK,
    '_FRONTIER_CHECK_INDEX($1, $2, $3, $4)',
  ]),
  [
    `${LIBCXX}/istream`,
    'template <class _Tp, class _CharT, class _Traits>',
    'bool __read_plainly(istream&, long&, long, long);\n$&',
  ],
  [
    `${LIBCXX}/istream`,
    /^__input_arithmetic\w*\(.*\{$/gm,
    `$&
  if constexpr (${SMALL_INTEGER})
    if (long __value; std::__read_plainly(__is, __value, numeric_limits<_Tp>::min(), sizeof(_Tp) < 8 ? numeric_limits<_Tp>::max() : __LONG_MAX__))
      return __n = __value, __is;`,
  ],
  [
    `${LIBCXX}/__ostream/basic_ostream.h`,
    '_LIBCPP_BEGIN_NAMESPACE_STD',
    '$&\nbool __write_plainly(ostream&, long);',
  ],
  [
    `${LIBCXX}/__ostream/basic_ostream.h`,
    /basic_ostream& __put_num\w*\(_Tp __value\) \{/g,
    `$&
    if constexpr (${SMALL_INTEGER})
      if ((is_signed_v<_Tp> || long(__value) >= 0) && std::__write_plainly(*this, __value)) return *this;`,
  ],
  [
    `${LIBCXX}/bitset`,
    / {2}\/\/ 23\.3\.5\.1 constructors:(?![^]*23\.3\.5\.1 constructors)/,
    `  size_t _Find_first() const { return _Find_next(-1); }
  size_t _Find_next(size_t __after) const {
    auto __first = this->__make_iter(0);
    return __after + 1 >= _Size ? _Size : std::find(__first + (__after + 1), __first + _Size, true) - __first;
  }
$&`,
  ],
  // Where a node has its right child, the end of a tree has the tree's size, which is no address.
  [
    `${LIBCXX}/__tree`,
    /operator(\*|->)\(\) const \{/g,
    `$& _LIBCPP_ASSERT(size_t(__get_np()->__right_) - 1 >= ${DATA_START}, "non-dereferenceable iterator");`,
  ],
  [`${LIBC}/bits/alltypes.h`, '#define _Int64 long long', '#define _Int64 long'],
  [`${LIBC}/bits/stdint.h`, /(PTR_M\w\w|PTRDIFF_M\w\w|SIZE_MAX)( +U?INT)32/g, '$1$264'],
  [`${LIBC}/bits/stdint.h`, /(typedef u?int)(?:16|32)_t/g, '$164_t'],
];

/** Headers that programs include under g++, by what stands in for them. Most of the last are included and never used. */
const STAND_INS = {
  'frontier/pbds.h': [
    'assoc_container',
    'tree_policy',
    'hash_policy',
    'trie_policy',
    'detail/standard_policies',
  ].map((name) => `ext/pb_ds/${name}.hpp`),
  'frontier/pbds-heap.h': ['ext/pb_ds/priority_queue.hpp', 'bits/extc++.h'],
  'frontier/limits.h': ['sys/resource.h'],
  'stddef.h': [
    'immintrin.h',
    'x86intrin.h',
    'emmintrin.h',
    'xmmintrin.h',
    'setjmp.h',
    'signal.h',
    'ext/numeric',
  ],
};

export const standIns = (folder: string): Files =>
  Object.fromEntries(
    Object.entries(STAND_INS).flatMap(([header, names]) =>
      names.map((name) => [folder + name, `#include <${header}>\n`]),
    ),
  );

export function patchedHeaders(stock: Files): Files {
  const headers = Object.fromEntries(Object.entries(stock).filter(([path]) => KEPT.test(path)));
  for (const [path, found, replacement] of PATCHES) {
    const before = Buffer.from(headers[path]).toString();
    headers[path] = before.replace(found, replacement);
    if (headers[path] === before) throw new Error(`${path} has no ${found}.`);
  }
  return headers;
}
