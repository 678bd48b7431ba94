import { caseOf, type Cases, permutations, type StdioArgs, times } from '../../kit/index.ts';
import { type Input, layout, MOST } from './definition.ts';
import { againstMerging, bottomUp, closingIn, sawtooth, topDown } from './worst-orders.ts';

const hiding = (a: number[]): StdioArgs => caseOf(layout, { a } satisfies Input);

const upTo = (n: number): number[] => times(n, (i) => i + 1);

export default {
  examples: [
    {
      args: hiding([2, 3, 1]),
      expected: '! 2 3 1\n',
      shown: {
        input: '3\n2 3 1',
        output: 'judge: 3\nyou:   ? 1 2\njudge: YES\nyou:   ? 3 1\njudge: YES\nyou:   ! 2 3 1',
      },
      note: 'The replies give a₃ < a₁ < a₂. The answer is the values, `2 3 1`, and not the places in that order, `3 1 2`.',
    },
    {
      args: hiding([1]),
      expected: '! 1\n',
      shown: { input: '1\n1', output: 'judge: 1\nyou:   ! 1' },
      note: 'There is nothing to ask.',
    },
  ],
  groups: {
    'every order of up to six': () =>
      upTo(6).flatMap((n) => [...permutations(upTo(n))].map(hiding)),
    small: (random) => times(1100, () => hiding(random.shuffle(upTo(random.int(7, 12))))),
    medium: (random) =>
      [17, 33, 64, 100, 150, 250, 513].map((n) => hiding(random.shuffle(upTo(n)))),
    'the most, shuffled': (random) => times(3, () => hiding(random.shuffle(upTo(MOST)))),
    'the most, in runs': () => {
      const [odd, even] = [1, 0].map((rest) => upTo(MOST).filter((value) => value % 2 === rest));
      return [upTo(MOST), upTo(MOST).reverse(), [...odd, ...even.reverse()]].map(hiding);
    },
    // Merging alone always fits. Sorting blocks of six or more by insertion does not.
    'the worst for merging blocks': () => {
      const halving = [topDown(8, Math.floor), topDown(8, Math.ceil)];
      const orders = [...halving, ...[8, 6, 7, 10, 12].map(bottomUp)].map((split) =>
        againstMerging(upTo(MOST), split),
      );
      // Rising blocks are the worst where insertion scans from the front, or the sort is descending.
      const rising = orders.slice(0, 3).map((a) => a.map((value) => MOST + 1 - value));
      return [...orders, ...rising].map(hiding);
    },
    'the worst for pivots and trees': () =>
      [sawtooth(MOST, 8), sawtooth(MOST, 10), closingIn(MOST - 1)].map(hiding),
  },
} satisfies Cases<StdioArgs>;
