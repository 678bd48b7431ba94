/** Small cases for the problems that change a word one letter at a time. */
import type { Json } from '../../judge/base/json.ts';
import type { Random } from '../../judge/base/random.ts';
import { edited, type Outcome } from './breeding.ts';
import {
  changed,
  type Ladder,
  type Rung,
  scatteredWords,
  wordChain,
  wordCluster,
  wordRing,
} from './words.ts';

/** Up to `count` words, the start first: a crowd, or a chain or a ring with branches. */
export function smallWeb(random: Random, alphabet: string, length: number, count: number) {
  const shape = random.int(0, 3);
  const most = Math.min(count, alphabet.length ** length);
  if (shape < 2) return scatteredWords(random, alphabet, length, most);
  const [first] = scatteredWords(random, alphabet, length, 1);
  const spine =
    shape === 2
      ? wordChain(random, alphabet, first, random.int(2, Math.min(most, 2 * length + 3)))
      : wordRing(random, alphabet, length).slice(0, most);
  return wordCluster(random, alphabet, spine, most);
}

/** From the first of `words` to a later one. Either end may be listed or not. */
export function ladderWithin(random: Random, words: string[]): Ladder {
  const end = random.chance(0.5) ? words.at(-1)! : words[random.int(1, words.length - 1)];
  const listed = words.slice(random.chance(0.3) ? 0 : 1);
  const gone = random.chance(0.1) && end;
  return [words[0], end, random.shuffle(listed.filter((word) => word !== gone))];
}

/** Moves the end, turns the ladder round, or changes the list by one word. */
export function variedLadder(random: Random, ...[start, end, words]: Ladder): Ladder {
  const word = random.pick([start, end, ...words]);
  const letters = [...new Set(start + end + words.join(''))].join('');
  const near = letters.length > 1 ? changed(random, letters, word) : word;
  switch (random.int(0, 4)) {
    case 0:
      return [start, word, random.shuffle(words)];
    case 1:
      return [end, start, words.map((each) => (each === end ? start : each))];
    case 2:
      return [start, near, [...words, near]];
    default:
      return [start, end, edited(random, words, near)];
  }
}

/** How far the end is, or else how much is in reach; whether it takes a detour; and what is listed. */
export function ladderKind({ path, visits }: Outcome<Rung>, ...[start, end, words]: Ladder): Json {
  const apart = [...start].filter((letter, at) => letter !== end[at]).length;
  const listed = [words.includes(start), words.includes(end)];
  return path.length > 0
    ? [path.length, path.length - 1 - apart, visits.size > path.length, listed]
    : [Math.min(visits.size, 8), apart === 1, listed];
}
