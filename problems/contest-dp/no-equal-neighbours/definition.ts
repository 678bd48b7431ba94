import {
  between,
  type Conclusion,
  counted,
  int,
  layoutOf,
  rowScene,
  stdioDefinition,
  times,
} from '../../kit/index.ts';
import { longNumeral, QUINTILLION } from '../../kit/long-numbers.ts';
import { listed } from '../../kit/subproblems.ts';

export interface Input {
  a: bigint;
  b: bigint;
}

/** Ranges of up to so many numbers are tested one by one, and have those that fail listed in a proof. */
const SHORT = { tested: 1200n, listed: 120n };

export const layout = layoutOf('a b', { a: int(0, 1e18), b: between('a', QUINTILLION) });

/** The place of the first digit that the next one repeats, or -1. */
const repeatIn = (value: bigint): number => String(value).search(/(\d)\1/);

const rangeOf = ({ a, b }: Input): bigint[] => times(Number(b - a) + 1, (i) => a + BigInt(i));

/** A smaller number is shorter, or first falls below the bound at some place. Each later digit has 9 choices. */
function countBelow(bound: bigint): bigint {
  if (bound === 0n) return 0n;
  const digits = Array.from(String(bound), Number);
  let count = 1n;
  for (let length = 1; length < digits.length; length++) count += 9n ** BigInt(length);
  for (const [at, digit] of digits.entries()) {
    const barred = digits[at - 1] ?? 0;
    count += BigInt(barred < digit ? digit - 1 : digit) * 9n ** BigInt(digits.length - at - 1);
    if (digit === barred) break;
  }
  return count;
}

const countIn = ({ a, b }: Input): bigint => countBelow(b + 1n) - countBelow(a);

function concludeOne(value: bigint): Conclusion {
  const at = repeatIn(value);
  const digits = String(value);
  return {
    text: `The range holds only ${digits}, which has ${at < 0 ? 'no equal neighbours' : `${digits[at]} twice in a row`}.`,
    beside: { digits: { ...rowScene(digits, { marked: at < 0 ? [] : [at, at + 1] }), first: 1 } },
  };
}

function concludeShort(input: Input): Conclusion {
  const range = rangeOf(input);
  const barred = range.filter((value) => repeatIn(value) >= 0).map(String);
  const holds = `The range holds ${counted(range.length, 'number')}`;
  if (barred.length === 0) return { text: `${holds}, and none has equal neighbours.` };
  return {
    text: `${holds}. Taking away the ${barred.length} with equal neighbours (${listed(barred)}) leaves ${range.length - barred.length}.`,
  };
}

function concludeLong({ a, b }: Input): Conclusion {
  const [first, last] = [String(a).length, String(b).length];
  const byLength = times(last - first + 1, (more) =>
    countIn({
      a: more === 0 ? a : 10n ** BigInt(first + more - 1),
      b: first + more === last ? b : 10n ** BigInt(first + more) - 1n,
    }),
  );
  const below =
    a === 0n
      ? ', counting 0 itself'
      : `. Taking away the ${longNumeral(countBelow(a))} below ${longNumeral(a)} leaves ${longNumeral(countIn({ a, b }))}`;
  return {
    text: `From 0 to ${longNumeral(b)}, ${longNumeral(countBelow(b + 1n))} numbers can be typed${below}.`,
    beside: {
      'those in the range, by their number of digits': { ...rowScene(byLength.map(String)), first },
    },
  };
}

export default stdioDefinition<Input>({
  layout,
  solve: (input) => [countIn(input)],
  solveSlowly: (input) =>
    input.b - input.a < SHORT.tested
      ? [rangeOf(input).filter((value) => repeatIn(value) < 0).length]
      : undefined,
  conclude(input) {
    if (input.a === input.b) return concludeOne(input.a);
    return input.b - input.a < SHORT.listed ? concludeShort(input) : concludeLong(input);
  },
});
