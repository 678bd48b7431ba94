/** What a checked build reports, in words. The layouts are those of Clang's UndefinedBehaviorSanitizer. */
import { counted } from '../../../base/text.ts';
import { fault, type Process } from './process.ts';

/** What is undefined, but which accepted programs do. It is told only of a wrong answer. */
export interface Suspicions {
  overflow?: string;
  /** The first line that read a variable to which nothing had been given. */
  unsetLine?: number;
}

/** By the shadow byte: see sanitizer.cpp. Clang's own mark the ends of variables on the stack. */
const PLACES: Record<number, [error: string, place: string]> = {
  0xfd: [
    'DanglingPointer',
    'memory that has been freed. A pointer, reference or iterator has outlived what it points to',
  ],
  0xf8: ['DanglingPointer', 'a variable whose scope has ended'],
  0xfa: ['OutOfBounds', 'outside a block on the heap, such as the items of a vector'],
  0xf9: ['OutOfBounds', 'outside a global array'],
};

/** `rule` is libc++'s, such as "vector[] index out of bounds". */
const containerIn = (rule: string): string =>
  /string_view|vector|string|deque|list|bitset|span|array|heap/.exec(rule)?.[0] ?? 'container';

const withArticle = (noun: string): string => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;

function brokenRule(rule: string) {
  if (/strict.weak/.test(rule))
    return fault(
      'BadComparator',
      'A comparator says that an item comes before an equal one, so sorting ran off the end. Use < and not <=.',
    );
  if (/empty/.test(rule)) {
    const container = containerIn(rule) === 'deque' ? 'stack, queue or deque' : containerIn(rule);
    const act = /pop/.test(rule) ? 'Removes an item from' : 'Reads the end of';
    return fault(
      'EmptyContainer',
      `${act} an empty ${container === 'vector' ? 'vector or priority_queue' : container}.`,
    );
  }
  if (/non-(dereferenceable|incrementable)/.test(rule))
    return fault('EndIterator', 'Uses an iterator that points at no item, such as end().');
  return fault('BrokenRule', `Breaks a rule of the standard library: ${rule}.`);
}

export function sanitizersOf(process: Process, suspicions: Suspicions) {
  const { view, textAt, machine } = process;
  const line = () => machine.exports.line.value as number;
  /** A handler's data starts with a place in the source, of 16 bytes, and goes on with types. */
  function typeIn(data: bigint, place = 0) {
    const at = view.getBigUint64(Number(data) + 16 + 8 * place, true);
    const info = view.getUint16(Number(at) + 2, true);
    const [bits, name] = [1 << (info >> 1), textAt(at + 4n).replace(/^.*aka |'|\)$/g, '')];
    const whole = (given: bigint) =>
      bits > 64
        ? (view.getBigInt64(Number(given) + 8, true) << 64n) +
          view.getBigUint64(Number(given), true)
        : given;
    return {
      name,
      bits,
      valueOf: (given: bigint) => BigInt[info & 1 ? 'asIntN' : 'asUintN'](bits, whole(given)),
    };
  }
  const suspect = (what: () => string) =>
    void (suspicions.overflow ??= `Line ${line()}: ${what()}.`);
  const overflow = (sign: string) => (data: bigint, a: bigint, b: bigint) =>
    suspect(() => {
      const { name, valueOf } = typeIn(data);
      return `${valueOf(a)} ${sign} ${valueOf(b)} does not fit ${withArticle(name)}`;
    });
  const badIndex = (index: bigint, container: string, size: bigint | string) =>
    fault(
      'OutOfBounds',
      `Uses index ${index} of ${withArticle(container)} of ${counted(Number(size), 'item')}.`,
    );
  const raise =
    <Args extends unknown[]>(make: (...args: Args) => Error) =>
    (...args: Args) => {
      throw make(...args);
    };
  const division = raise((data: bigint, a: bigint, b: bigint) => {
    const { name, valueOf } = typeIn(data);
    return valueOf(b) === 0n
      ? fault('DivisionByZero', `Divides ${valueOf(a)} by zero.`)
      : fault('Overflow', `${valueOf(a)} / -1 does not fit ${withArticle(name)}.`);
  });
  const nullPointer = () => fault('NullPointer', 'Uses a null pointer.');

  return {
    __ubsan_handle_add_overflow: overflow('+'),
    __ubsan_handle_sub_overflow: overflow('−'),
    __ubsan_handle_mul_overflow: overflow('×'),
    __ubsan_handle_negate_overflow: (data: bigint, value: bigint) =>
      suspect(
        () => `−(${typeIn(data).valueOf(value)}) does not fit ${withArticle(typeIn(data).name)}`,
      ),
    __ubsan_handle_shift_out_of_bounds: (data: bigint, _: bigint, by: bigint) =>
      suspect(() => {
        const { name, bits } = typeIn(data);
        return `${withArticle(name)} has ${bits} bits, and is shifted by ${typeIn(data, 1).valueOf(by)}`;
      }),
    __ubsan_handle_invalid_builtin: () =>
      suspect(() => 'the zeros of 0 are counted, which has no defined result'),
    __ubsan_handle_divrem_overflow: division,
    __ubsan_handle_divrem_overflow_abort: division,
    __ubsan_handle_type_mismatch_v1_abort: raise(nullPointer),
    __ubsan_handle_missing_return: raise(() =>
      fault('MissingReturn', 'The function reaches its end without returning a value.'),
    ),
    __ubsan_handle_out_of_bounds_abort: raise((data: bigint, given: bigint) => {
      const [index, [, size]] = [
        typeIn(data, 1).valueOf(given),
        /\[(\d+)\]/.exec(typeIn(data).name) ?? [],
      ];
      return size
        ? badIndex(index, 'array', size)
        : fault('OutOfBounds', `Uses index ${index}, which is outside the array.`);
    }),
    __judge_bad_index: raise((rule: bigint, index: bigint, size: bigint) =>
      badIndex(index, containerIn(textAt(rule)), size),
    ),
    __judge_broke_rule: raise((rule: bigint) => brokenRule(textAt(rule))),
    __judge_bad_access: raise((address: bigint, _: bigint, isWrite: number, poison: number) => {
      if (address >= 0n && address < 4096n) return nullPointer();
      const [error, place] = poison
        ? (PLACES[poison] ?? ['OutOfBounds', 'outside a local array or variable'])
        : ['WildPointer', 'through a pointer to nothing that the program has'];
      return fault(error, `${isWrite ? 'Writes' : 'Reads'} ${place}.`);
    }),
    __judge_read_fill: () => void (suspicions.unsetLine ??= line()),
  };
}
