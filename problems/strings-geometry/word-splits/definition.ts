import {
  type Conclusion,
  counted,
  int,
  layoutOf,
  LETTERS,
  numeral,
  type RowScene,
  stdioDefinition,
  text,
  where,
} from '../../kit/index.ts';
import { listed, quoted, smallRow } from '../../kit/subproblems.ts';

export interface Input {
  s: string;
  words: { word: string }[];
}

export const LONGEST = 5000;
export const MOST_WORDS = 100_000;
export const MOST_LETTERS = 1_000_000;
export const MODULUS = 1_000_000_007;

export const layout = layoutOf('s / k / words: k × (word)', {
  s: text(LETTERS, [1, LONGEST]),
  k: int(1, MOST_WORDS),
  word: where(text(LETTERS, [1, MOST_LETTERS]), { distinct: true, total: MOST_LETTERS }),
});

/** By the length of a start of `s`: its readings, and where the last word of one begins, if it has any. */
function readingsOf({ s, words }: Input) {
  const children = new Map<number, number>();
  const edgeOf = (node: number, word: string, at: number) => 128 * node + word.charCodeAt(at);
  const ends = new Set<number>();
  for (const { word } of words) {
    let node = 0;
    for (let at = 0; at < word.length; at++) {
      const edge = edgeOf(node, word, at);
      if (!children.has(edge)) children.set(edge, children.size + 1);
      node = children.get(edge)!;
    }
    ends.add(node);
  }
  const ways = [1, ...Array<number>(s.length).fill(0)];
  const lastCut = [0, ...Array<number>(s.length).fill(-1)];
  for (let start = 0; start < s.length; start++) {
    let node: number | undefined = 0;
    for (let at = start; at < s.length && lastCut[start] >= 0; at++) {
      node = children.get(edgeOf(node, s, at));
      if (node === undefined) break;
      if (!ends.has(node)) continue;
      ways[at + 1] = (ways[at + 1] + ways[start]) % MODULUS;
      lastCut[at + 1] = start;
    }
  }
  return { ways, lastCut };
}

function solveSlowly({ s, words }: Input): [bigint] | undefined {
  if (s.length * words.length > 1e5) return undefined;
  const ways = [1n];
  for (let end = 1; end <= s.length; end++) {
    const last = words.filter(({ word }) => s.endsWith(word, end));
    ways.push(last.reduce((total, { word }) => total + ways[end - word.length], 0n));
  }
  return [ways[s.length] % BigInt(MODULUS)];
}

function conclude(input: Input): Conclusion {
  const { s, words } = input;
  const { ways, lastCut } = readingsOf(input);
  const reach = lastCut.findLastIndex((cut) => cut >= 0);
  const spans: RowScene['spans'] = [];
  for (let end = reach; end > 0; end = lastCut[end]) spans.unshift([lastCut[end], end - 1]);
  const drawn = {
    marks: { s: { spans } },
    beside: { 'readings of the first i letters': smallRow(ways, { marked: [s.length] }) },
  };
  if (reach === 0) return { text: 'No word on the list is a start of s.', ...drawn };
  if (reach < s.length)
    return {
      text: `The longest start of s that has a reading is ${quoted(s.slice(0, reach))}, with ${counted(reach, 'letter')} of the ${numeral(s.length)}.`,
      ...drawn,
    };
  const last = words
    .filter(({ word }) => s.endsWith(word) && lastCut[s.length - word.length] >= 0)
    .map(({ word }) => ({ word, count: ways[s.length - word.length] }));
  const endings = last.map(({ word, count }) => `${numeral(count)} with ${quoted(word)}`);
  // A string of 30 letters has at most 2²⁹ readings, which is less than the modulus.
  const modulo = s.length > 30 ? ', modulo 10⁹ + 7' : '';
  return {
    text: `By the word that they end with, the readings are: ${listed(endings, '; ')}. That makes ${numeral(ways[s.length])}${modulo}.`,
    ...drawn,
  };
}

export default stdioDefinition<Input>({
  layout,
  solve: (input) => [readingsOf(input).ways[input.s.length]],
  solveSlowly,
  conclude,
  showsMethod: true,
});
