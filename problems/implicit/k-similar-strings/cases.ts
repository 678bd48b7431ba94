import type { Random } from '../../../judge/base/random.ts';
import { indices, times } from '../../../judge/base/sequences.ts';
import type { Cases } from '../../../judge/problem/definition.ts';
import { bred } from '../../kit/breeding.ts';
import { anyWord } from '../../kit/words.ts';
import definition, { type Args, MAX_LENGTH, NOTES, swapped } from './definition.ts';

const someNotes = (random: Random, count: number): string =>
  random.shuffle(NOTES).slice(0, count).join('');

/** Each letter of a cycle stands where the next is wanted. A cycle of one letter is in its place. */
function fromCycles(random: Random, cycles: string[]): Args {
  const places = random.shuffle(
    cycles.flatMap((cycle) => [...cycle].map((has, i) => [has, cycle[(i + 1) % cycle.length]])),
  );
  return [places.map(([has]) => has).join(''), places.map(([, wants]) => wants).join('')];
}

/** Cycles of `shortest` letters or more, and then letters in their places, up to `length`. */
function tangle(random: Random, length: number, shortest: number): Args {
  const cycles = [];
  for (let room = length; room > 0; room -= cycles[cycles.length - 1].length) {
    cycles.push(
      someNotes(random, room < shortest ? 1 : random.int(shortest, Math.min(room, NOTES.length))),
    );
  }
  return fromCycles(random, cycles);
}

/**
 * Many letters fit the first place, and none puts two places right. Only the one after `rank` others
 * is in its triangle. Each decoy belongs to a cycle of `size`, which taking it would spoil.
 */
function oneGoodFit(random: Random, decoys: number, size: number, rank: number): Args {
  const [a, b, c, ...others] = random.shuffle(NOTES);
  const cycle = [b, ...others.slice(0, size - 1)];
  const [decoy, ...rest] = cycle.map((has, i) => has + cycle[(i + 1) % size]);
  const fits = times(decoys, () => decoy).toSpliced(rank, 0, b + c);
  // Keeping the fits together keeps the search small.
  const places = [a + b, ...fits, c + a, ...rest.flatMap((place) => times(decoys, () => place))];
  return [places.map(([has]) => has).join(''), places.map(([, wants]) => wants).join('')];
}

function anagrams(random: Random, notes: number, length: number): Args {
  const row = anyWord(random, someNotes(random, notes), length);
  return [row, random.shuffle(row).join('')];
}

/** What it takes to fix each place in turn with the first letter that fits, or that fixes two. */
function greedySwaps(...[row, wanted]: Args): number {
  let swaps = 0;
  for (let at = 0; at < row.length; at++) {
    if (row[at] === wanted[at]) continue;
    const fits = indices(row.length).filter((i) => row[i] === wanted[at] && row[i] !== wanted[i]);
    row = swapped(row, at, fits.find((i) => wanted[i] === row[at]) ?? fits[0]);
    swaps++;
  }
  return swaps;
}

export default {
  examples: [
    {
      args: ['face', 'cafe'],
      expected: 1,
      note: 'Swap the `f` and the `c`. They need not be side by side.',
    },
    {
      args: ['deaf', 'fade'],
      expected: 3,
      note: 'One way is deaf, fead, faed, fade. Two swaps would each have to put two places right, and no first swap does.',
    },
    {
      args: ['abbc', 'bcab'],
      expected: 2,
      note: 'Swap the `a` with the second `b` to get bbac, and then the second letter with the last. Swapping it with the first `b` would cost a swap more.',
    },
  ],
  presets: [{ title: 'Three triangles, or one and a ring', args: ['abcbdceaf', 'bcadaebfc'] }],
  groups: {
    small: (random) =>
      bred(random, definition, {
        count: 2000,
        tries: 2500,
        mostStates: 60,
        draw: () =>
          random.chance(0.4)
            ? anagrams(random, random.int(2, 6), random.int(2, 10))
            : tangle(random, random.int(6, 12), 3),
        vary(s1, s2): Args {
          const [i, j] = times(2, () => random.int(0, s1.length - 1));
          return [swapped(s1, i, j), random.chance(0.5) ? swapped(s2, i, j) : s2];
        },
        kindOf: ({ expected }, s1, s2) => [expected, s1.length, greedySwaps(s1, s2)],
      }),
    'already equal': (random) =>
      [1, 1, 2, 3, 7, MAX_LENGTH].flatMap((length) =>
        [1, NOTES.length].map((notes): Args => {
          const [row] = anagrams(random, notes, length);
          return [row, row];
        }),
      ),
    'one swap': (random) =>
      indices(MAX_LENGTH - 1).map((at): Args => {
        const [first, last] = someNotes(random, 2);
        const row = first + anyWord(random, NOTES, at) + last;
        return [row, swapped(row, 0, at + 1)];
      }),
    'one cycle': (random) =>
      times(20, (i) =>
        fromCycles(random, [
          someNotes(random, 2 + (i % 5)),
          ...anyWord(random, NOTES, i < 10 ? 0 : 14),
        ]),
      ),
    'long anagrams': (random) => times(30, (i) => anagrams(random, 2 + (i % 5), 15 + (i % 6))),
    'pairs only': (random) =>
      times(9, (i) =>
        fromCycles(
          random,
          times(2 + i, () => someNotes(random, 2)),
        ),
      ),
    'tangled cycles': (random) => times(60, (i) => tangle(random, 7 + (i % 10), 3 + (i % 3))),
    // The triangle abc takes a place from each of three others, so shortest first is not best.
    'a tempting triangle': (random) =>
      times(24, (i) => {
        const [a, b, c, d, e, f] = random.shuffle(NOTES);
        const extra = i < 16 ? [] : [someNotes(random, 1 + (i % 4))];
        return fromCycles(random, [a + b + d, b + c + e, c + a + f, ...extra]);
      }),
    // Eight pairs, or five triangles, are the most decoys that there is room for.
    'one good fit among many': (random) =>
      [
        [4, 2],
        [8, 2],
        [3, 3],
        [5, 3],
      ].flatMap(([decoys, size]) =>
        [0, decoys >> 1, decoys].map((rank) => oneGoodFit(random, decoys, size, rank)),
      ),
    'most swaps': (random) =>
      [
        [6, 6],
        [6, 6, 2],
        [6, 5, 5],
        [5, 5, 5],
        [6, 6, 5],
        [6, 6, 6],
        [6, 6, 6, 2],
        [5, 5, 5, 5],
      ].map((sizes) => {
        // Cycles that all run the same way round cannot be cut into shorter ones.
        const ring = someNotes(random, NOTES.length);
        return fromCycles(
          random,
          sizes.map((size) => ring.slice(0, size)),
        );
      }),
    'longest tangles': (random) => times(6, (i) => tangle(random, MAX_LENGTH, 3 + (i % 2))),
    'two halves': (random) => {
      const [a, b] = [...someNotes(random, 2)].map((note) => note.repeat(MAX_LENGTH / 2));
      return [[a + b, b + a]];
    },
  },
} satisfies Cases<Args>;
