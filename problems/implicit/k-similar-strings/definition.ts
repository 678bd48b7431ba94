import { indices } from '../../../judge/base/sequences.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Definition } from '../../../judge/problem/definition.ts';
import { int32, text } from '../../../judge/problem/shapes/shape.ts';
import { wordScene } from '../../kit/strips.ts';

export type Args = [s1: string, s2: string];

export const NOTES = 'abcdef';
export const MAX_LENGTH = 20;

const bells = text(NOTES, [1, MAX_LENGTH]);

const sorted = (row: string): string => [...row].sort().join('');

const differences = (a: string, b: string): number[] =>
  indices(a.length).filter((at) => a[at] !== b[at]);

export const swapped = (row: string, i: number, j: number): string =>
  [...row].with(i, row[j]).with(j, row[i]).join('');

export default {
  calling: functionCall('kSimilarity', { s1: bells, s2: bells }, int32()),
  rules: [
    {
      text: '`s1` and `s2` have the same letters, the same number of times each.',
      holds: (s1, s2) => sorted(s1) === sorted(s2),
    },
  ],
  // The two must stay anagrams: put one place right and drop it, or rename a letter in both.
  *smaller(s1, s2) {
    const without = (row: string, at: number) => row.slice(0, at) + row.slice(at + 1);
    for (const at of indices(s1.length)) {
      const sources =
        s1[at] === s2[at] ? [at] : differences(s1, s2).filter((from) => s1[from] === s2[at]);
      for (const from of sources) yield [without(swapped(s1, at, from), at), without(s2, at)];
    }
    for (const note of new Set(s1)) {
      for (const lower of NOTES.slice(0, NOTES.indexOf(note)))
        yield [s1.replaceAll(note, lower), s2.replaceAll(note, lower)];
    }
  },
  picture: wordScene,
  meanings: { accent: 'in its place' },
  search: {
    space: (s1, s2) => ({
      starts: [s1],
      // Some best series of swaps puts the first wrong place right and moves no letter that is right.
      next(row) {
        const [first, ...others] = differences(row, s2);
        return others.filter((at) => row[at] === s2[first]).map((at) => swapped(row, first, at));
      },
      isGoal: (row) => row === s2,
      key: (row) => row,
    }),
    unit: 'swap',
    label: (row) => row,
    move(from, to) {
      const [i, j] = differences(from, to);
      return `swap letters ${i + 1} and ${j + 1}`;
    },
    scene: (row, _s1, s2) => wordScene(row, s2),
  },
} satisfies Definition<Args, string>;
