/** For problems that change a word one letter at a time, through a list of allowed words. */
import type { Random } from '../../judge/base/random.ts';
import { indices, times } from '../../judge/base/sequences.ts';
import type { Rule } from '../../judge/problem/definition.ts';
import { findItem, ruleOut } from '../../judge/problem/rules.ts';
import type { Edge, GraphScene } from '../../judge/problem/scene.ts';
import { INHERITED_NAMES } from '../../judge/problem/shapes/inherited-names.ts';
import { LETTERS } from '../../judge/problem/shapes/shape.ts';
import { bfs } from '../../judge/search/bfs.ts';
import type { StateSpace } from '../../judge/search/space.ts';

export type Ladder = [start: string, end: string, words: string[]];

/** A word, and its node in the picture. */
export type Rung = { word: string; node: number };

const unique = (words: string[]): string[] => [...new Set(words)];

const withLetter = (word: string, at: number, letter: string): string =>
  word.slice(0, at) + letter + word.slice(at + 1);

/** Such as `*at`, `c*t` and `ca*`. Two words are neighbours when they share one. */
const patternsOf = (word: string): string[] =>
  times(word.length, (at) => withLetter(word, at, '*'));

export const areNeighbours = (a: string, b: string): boolean =>
  a.length === b.length && [...a].filter((letter, at) => letter !== b[at]).length === 1;

/** The start is the first rung. Only listed words are ever a neighbour. */
export function wordGraph(...[start, end, words]: Ladder) {
  const rungs = unique([start, ...words, end]).map((word, node): Rung => ({ word, node }));
  const listed = new Set(words);
  const byPattern = new Map<string, Rung[]>();
  for (const rung of rungs.filter(({ word }) => listed.has(word))) {
    for (const pattern of patternsOf(rung.word)) {
      const alike = byPattern.get(pattern);
      if (alike) alike.push(rung);
      else byPattern.set(pattern, [rung]);
    }
  }
  const next = ({ word, node }: Rung): Rung[] =>
    patternsOf(word)
      .flatMap((pattern) => byPattern.get(pattern) ?? [])
      .filter((other) => other.node !== node);
  return { rungs, next };
}

export function wordSpace(...[start, end, words]: Ladder): StateSpace<Rung> {
  const { rungs, next } = wordGraph(start, end, words);
  return { starts: [rungs[0]], next, isGoal: ({ word }) => word === end, key: ({ node }) => node };
}

/** The start has an arrow and the end a ring. */
export function ladderScene(...[start, end, words]: Ladder): GraphScene {
  const { rungs, next } = wordGraph(start, end, words);
  const ringed = rungs.filter(({ word }) => word === end).map(({ node }) => node);
  const edges = rungs.flatMap((from) =>
    next(from)
      .filter(({ node }) => node > from.node)
      .map(({ node }): Edge => [from.node, node]),
  );
  const names = rungs.map(({ word }) => (word === start ? `→${word}` : word));
  return { kind: 'graph', size: rungs.length, edges, names, ringed };
}

/** The part of a `Search` that puts rungs into words and places. */
export const changingLetters = {
  label: ({ word }: Rung): string => word,
  place: ({ node }: Rung): number => node,
  move(from: Rung, to: Rung): string {
    const at = [...from.word].findIndex((letter, i) => letter !== to.word[i]);
    return `change letter ${at + 1} to ${to.word[at]}`;
  },
  conclude: (_searched: unknown, ...[start, end, words]: Ladder): string | undefined =>
    start === end || words.includes(end)
      ? undefined
      : `No path exists: "${end}" is not in the list, so no change may produce it.`,
};

export const WORD_RULES: Rule<Ladder>[] = [
  {
    text: '`endWord` is as long as `beginWord`.',
    holds: (start, end) => end.length === start.length,
  },
  ruleOut('Each `wordList[i]` is as long as `beginWord`.', (start, _end, words) =>
    findItem('wordList', words, (word) => word.length !== start.length),
  ),
  { text: '`beginWord` and `endWord` differ.', holds: (start, end) => start !== end },
];

/** For a problem's `smaller`: moves either end one step in, or drops a letter from every word. */
export function* smallerLadders(...[start, end, words]: Ladder): Generator<Ladder> {
  const without = (gone: string) => words.filter((word) => word !== gone);
  for (const word of words) {
    if (areNeighbours(word, start)) yield [word, end, without(word)];
    if (areNeighbours(word, end) && words.includes(end)) yield [start, word, without(end)];
  }
  for (let at = 0; at < start.length; at++) {
    const shorten = (word: string) => withLetter(word, at, '');
    yield [shorten(start), shorten(end), unique(words.map(shorten))];
  }
}

/** A small alphabet makes words meet by chance. */
export const someLetters = (random: Random, count: number): string =>
  random.shuffle(LETTERS).slice(0, count).join('');

export const anyWord = (random: Random, alphabet: string, length: number): string =>
  times(length, () => random.pick(alphabet)).join('');

export const changed = (
  random: Random,
  alphabet: string,
  word: string,
  at = random.int(0, word.length - 1),
): string => withLetter(word, at, random.pick(alphabet.replace(word[at], '')));

const TRIES = 60;

/** A path from `first` that has no short cut. It has `count` words, unless it gets stuck sooner. */
export function wordChain(
  random: Random,
  alphabet: string,
  first: string,
  count: number,
): string[] {
  const chain = [first];
  // The patterns of every word but the last, which is the only one that the next may touch.
  const taken = new Set<string>();
  for (let failures = 0; chain.length < count && failures < TRIES; failures++) {
    const last = chain.at(-1)!;
    const word = changed(random, alphabet, last);
    if (patternsOf(word).some((pattern) => taken.has(pattern))) continue;
    for (const pattern of patternsOf(last)) taken.add(pattern);
    chain.push(word);
    failures = 0;
  }
  return chain;
}

/** `seeds`, and then neighbours of any earlier word, up to `count` words or as many as fit. */
export function wordCluster(
  random: Random,
  alphabet: string,
  seeds: string[],
  count: number,
): string[] {
  const words = [...seeds];
  const known = new Set(seeds);
  for (let tries = 0; words.length < count && tries < TRIES * count; tries++) {
    const word = changed(random, alphabet, random.pick(words));
    if (known.size < known.add(word).size) words.push(word);
  }
  return words;
}

/** From the first of `words` to `end`, with the others listed in no lucky order. */
export const ladderThrough = (random: Random, words: string[], end = words.at(-1)!): Ladder => [
  words[0],
  end,
  random.shuffle(unique(words).slice(1)),
];

/** From the first of `words` to one that is farthest from it, or to the last if none is in reach. */
export function ladderAcross(random: Random, words: string[]): Ladder {
  const { visits } = bfs({ ...wordSpace(words[0], words[0], words), isGoal: () => false });
  const reached = [...visits.values()].slice(1);
  const farthest = reached.filter(({ dist }) => dist === reached.at(-1)!.dist);
  return ladderThrough(
    random,
    words,
    farthest.length > 0 ? random.pick(farthest).state.word : words.at(-1),
  );
}

export const listingStart = (random: Random, [start, end, words]: Ladder): Ladder => [
  start,
  end,
  random.shuffle([start, ...words]),
];

export const unlisting = (gone: string, [start, end, words]: Ladder): Ladder => [
  start,
  end,
  words.filter((word) => word !== gone),
];

/** Different words, drawn at random. Where they crowd, they form loops, rival routes and islands. */
export function scatteredWords(
  random: Random,
  alphabet: string,
  length: number,
  count: number,
): string[] {
  const words = new Set<string>();
  const wanted = Math.min(count, alphabet.length ** length);
  while (words.size < wanted) words.add(anyWord(random, alphabet, length));
  return [...words];
}

export const everyWord = (alphabet: string, length: number): string[] =>
  length === 0
    ? ['']
    : everyWord(alphabet, length - 1).flatMap((stem) =>
        [...alphabet].map((letter) => stem + letter),
      );

/** A `wordChain` over all the letters, from any first word. */
export const randomChain = (random: Random, length: number, count: number): string[] =>
  wordChain(random, LETTERS, anyWord(random, LETTERS, length), count);

/** A ring that changes each place in turn, and then changes them back in the same order. */
export function wordRing(random: Random, alphabet: string, length: number): string[] {
  const first = anyWord(random, alphabet, length);
  const places = random.shuffle(indices(length));
  const ring = [first];
  for (const at of places) ring.push(changed(random, alphabet, ring.at(-1)!, at));
  for (const at of places.slice(0, -1)) ring.push(withLetter(ring.at(-1)!, at, first[at]));
  return ring;
}

/** The names that objects and arrays inherit, as far as they are words of up to `longest` lower-case letters. */
export const inheritedWords = (longest: number): string[] =>
  INHERITED_NAMES.filter((name) => name.length <= longest && /^[a-z]+$/.test(name));

/** Each such name as the start, the middle and the end of a ladder, and as a middle that is not listed. */
export const inheritedLadders = (random: Random, longest: number): Ladder[] =>
  inheritedWords(longest).flatMap((name): Ladder[] => {
    const [before, after] = [0, name.length - 1].map((at) => changed(random, LETTERS, name, at));
    const far = before.slice(0, -1) + after.at(-1);
    return [
      [before, after, [name, after]],
      [before, after, [after]],
      [name, far, [after, far]],
      [far, name, [after, name]],
      [far, name, [after]],
    ];
  });
