import type { Json } from '../../../judge/base/json.ts';
import { clip } from '../../../judge/base/text.ts';
import { functionCall } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import type { Edge, GraphScene } from '../../../judge/problem/scene.ts';
import { LETTERS, list, text } from '../../../judge/problem/shapes/shape.ts';
import { simplified } from '../../kit/edge-lists.ts';

export type Args = [words: string[]];

export const MAX_WORDS = 100;
export const MAX_LETTERS = 100;

/** The word at `at` and the next first differ in these two letters. */
interface Clue {
  at: number;
  before: string;
  after: string;
}

const lettersOf = (words: string[]): string[] => [...new Set(words.join(''))].sort();

const quote = (word: string): string => `"${clip(word, 30)}"`;

const showPair = (words: string[], at: number): string =>
  `${quote(words[at])} comes before ${quote(words[at + 1])}`;

export const cluesIn = (words: string[]): Clue[] =>
  words.slice(1).flatMap((next, at) => {
    const place = [...words[at]].findIndex((letter, i) => letter !== next[i]);
    return place >= 0 && place < next.length
      ? [{ at, before: words[at][place], after: next[place] }]
      : [];
  });

/** The index of a word that stands just before a proper prefix of itself, or -1. */
export const overlongAt = (words: string[]): number =>
  words.slice(1).findIndex((next, at) => words[at] !== next && words[at].startsWith(next));

/** Keeps taking a letter that no remaining letter must precede. Any that are left wait on a cycle. */
function arrange(words: string[]): { order: string; left: string[] } {
  const clues = cluesIn(words);
  const left = lettersOf(words);
  const isFree = (letter: string): boolean =>
    !clues.some(({ before, after }) => after === letter && left.includes(before));
  let order = '';
  for (let at = left.findIndex(isFree); at >= 0; at = left.findIndex(isFree))
    order += left.splice(at, 1)[0];
  return { order, left };
}

function alphabetOf(words: string[]): string {
  const { order, left } = arrange(words);
  return left.length === 0 && overlongAt(words) < 0 ? order : '';
}

/** Its last letter is its first again. */
function cycleIn(words: string[]): string[] {
  const clues = cluesIn(words);
  const { left } = arrange(words);
  const walk = [left[0]];
  while (walk.lastIndexOf(walk[0]) === 0)
    walk.unshift(
      clues.find(({ before, after }) => after === walk[0] && left.includes(before))!.before,
    );
  return walk.slice(0, walk.lastIndexOf(walk[0]) + 1);
}

function clueScene(words: string[], trail: string[] = []): GraphScene {
  const names = lettersOf(words);
  const edges = cluesIn(words).map(({ before, after }) => [
    names.indexOf(before),
    names.indexOf(after),
  ]);
  return {
    kind: 'graph',
    size: names.length,
    edges: simplified(edges).map(([a, b]): Edge => [a, b]),
    directed: true,
    names,
    trail: trail.map((letter) => names.indexOf(letter)),
  };
}

const CAPTION = 'which letter comes before which';

function whyNoOrder(words: string[]): Conclusion {
  const at = overlongAt(words);
  if (at >= 0) {
    return {
      text: `${showPair(words, at)}, which is its own prefix. No alphabet sorts them so.`,
      marks: { words: { marked: [at, at + 1] } },
    };
  }
  const cycle = cycleIn(words);
  const clues = cluesIn(words);
  const places = cycle
    .slice(1)
    .map(
      (letter, i) => clues.find(({ before, after }) => before === cycle[i] && after === letter)!.at,
    );
  return {
    text: `Neighbouring words demand ${cycle.join(' < ')}, which no alphabet can give.`,
    marks: { words: { marked: places.flatMap((place) => [place, place + 1]) } },
    beside: { [CAPTION]: clueScene(words, cycle) },
  };
}

function conclude(order: string, words: string[]): Conclusion {
  if (order === '') return whyNoOrder(words);
  const demands = new Set(cluesIn(words).map(({ before, after }) => `${before} < ${after}`));
  return {
    text:
      demands.size === 0
        ? `The words say nothing about the order of their letters, so "${order}" is as good as any.`
        : `"${order}" meets all that neighbouring words demand: ${clip([...demands].join(', '), 120)}.`,
    beside: { [CAPTION]: clueScene(words) },
  };
}

function check(actual: Json, expected: Json, words: string[]): string | undefined {
  if (typeof actual !== 'string') return 'The answer must be a string.';
  if (expected === '')
    return actual === ''
      ? undefined
      : 'No order of the letters sorts these words, so the answer is "".';
  if (actual === '') return 'Some order of the letters does sort these words.';
  const letters = lettersOf(words);
  const stray = [...actual].find((letter) => !letters.includes(letter));
  if (stray) return `${JSON.stringify(stray)} is in none of the words.`;
  const twice = letters.find((letter) => actual.indexOf(letter) !== actual.lastIndexOf(letter));
  if (twice) return `"${twice}" appears more than once.`;
  const missing = letters.find((letter) => !actual.includes(letter));
  if (missing) return `"${missing}" is in the words, but not in your order.`;
  const broken = cluesIn(words).find(
    ({ before, after }) => actual.indexOf(before) > actual.indexOf(after),
  );
  return (
    broken &&
    `${showPair(words, broken.at)}, so "${broken.before}" must come before "${broken.after}".`
  );
}

export default {
  calling: functionCall(
    'alienOrder',
    { words: list(text(LETTERS, [1, MAX_LETTERS]), [1, MAX_WORDS]) },
    text(),
  ),
  // Words keep their order only if they lose a place together, or have their letters renamed alike.
  *smaller(words) {
    yield [words.map((word) => word.slice(0, Math.ceil(word.length / 2)))];
    for (let at = 0; words.some(({ length }) => length > at); at++)
      yield [words.map((word) => word.slice(0, at) + word.slice(at + 1) || word)];
    const letters = lettersOf(words);
    yield [words.map((word) => word.replace(/./g, (letter) => LETTERS[letters.indexOf(letter)]))];
  },
  severalAnswers: true,
  impossible: '',
  check,
  direct: {
    solve: (words) => ({ expected: alphabetOf(words) }),
    conclude: (order, words) => conclude(order as string, words),
  },
} satisfies Definition<Args>;
