import type { Random } from '../../../judge/base/random.ts';
import { times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { allLists, steered } from '../../kit/small-cases.ts';
import definition, { type Args, BRACKETS, MAX_LENGTH, PAIRS, read } from './definition.ts';

/** `diving` is the chance of opening a bracket where one could also be closed. */
function balanced(random: Random, pairs: number, diving = 0.5): string {
  const owed: string[] = [];
  let s = '';
  while (s.length < 2 * pairs) {
    const hasRoom = s.length + owed.length < 2 * pairs;
    if (hasRoom && (owed.length === 0 || random.chance(diving))) {
      const [opener, closer] = random.pick(PAIRS);
      s += opener;
      owed.push(closer);
    } else s += owed.pop()!;
  }
  return s;
}

/** One slip. A swap keeps the count of each bracket, so that only their order can tell. */
function damaged(random: Random, s: string): string {
  const items = [...s];
  const [i, j] = times(2, () => random.int(0, s.length - 1));
  const swap = (other: number): string[] => items.with(i, s[other]).with(other, s[i]);
  return random
    .pick([
      swap(j),
      swap((i + 1) % s.length),
      items.with(i, random.pick(BRACKETS)),
      items.toSpliced(i, 1),
      items.toSpliced(i, 0, random.pick(BRACKETS), random.pick(BRACKETS)),
    ])
    .join('');
}

export default {
  examples: [
    {
      args: ['{[]()}[]'],
      expected: true,
      note: 'Pairs may stand side by side, or one inside another.',
    },
    {
      args: ['[{]}'],
      expected: false,
      note: 'Each kind is opened and closed once, but the pairs cross.',
    },
    { args: ['(()'], expected: false, note: 'Nothing closes wrongly, but one bracket stays open.' },
  ],
  groups: {
    edges: () =>
      [1, 2, 3].flatMap((length) =>
        allLists([...BRACKETS], length).map((items): Args => [items.join('')]),
      ),
    small: (random) =>
      steered(definition, {
        count: 2500,
        draw(): Args {
          const s = balanced(random, random.int(2, 7));
          return [random.chance(0.3) ? s : damaged(random, s)];
        },
        // Valid strings of each length, and faults by how much is open when they come.
        kindOf({ expected }, s) {
          const { open, stray } = read(s);
          return expected
            ? s.length
            : [stray === undefined, Math.min(open.length, 2), s.length % 2];
        },
      }),
    medium: (random) =>
      times(40, (i) => balanced(random, 10 + 4 * i, random.pick([0.3, 0.5, 0.9]))).flatMap(
        (s): Args[] => [[s], [damaged(random, s)]],
      ),
    large(random) {
      const half = MAX_LENGTH / 2;
      const deep = balanced(random, 1100, 1);
      return [
        balanced(random, half, 1),
        balanced(random, half),
        balanced(random, half, 0),
        // The fault is at the very end, at the very bottom of the stack, or all that there is.
        `${balanced(random, half - 2)}([)]`,
        `[${deep})`,
        `((${deep}`,
        '('.repeat(MAX_LENGTH),
        '}'.repeat(MAX_LENGTH),
      ].map((s): Args => [s]);
    },
  },
} satisfies Cases<Args>;
