import { classCalls } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { boolean, LETTERS, text } from '../../../judge/problem/shapes/shape.ts';
import { givenBefore } from '../../kit/operations.ts';
import { prefixesOf, trieScene } from '../../kit/tries.ts';

export type Args = [operations: string[], args: string[][]];

export const MAX_CALLS = 10_000;
export const MAX_LETTERS = 25;
export const MAX_DOTS = 2;

/** Those of `prefixes` that match the whole pattern. */
function matching(prefixes: Set<string>, pattern: string): string[] {
  let starts = [''];
  for (const symbol of pattern) {
    const letters = symbol === '.' ? [...LETTERS] : [symbol];
    const longer: string[] = [];
    for (const start of starts)
      for (const letter of letters) if (prefixes.has(start + letter)) longer.push(start + letter);
    starts = longer;
  }
  return starts;
}

function answer(operations: string[], args: string[][]): (boolean | null)[] {
  const words = new Set<string>();
  const prefixes = new Set<string>();
  return operations.map((operation, at) => {
    const [given] = args[at];
    if (operation === 'search') return matching(prefixes, given).some((one) => words.has(one));
    if (operation === 'addWord') {
      words.add(given);
      for (const prefix of prefixesOf(given)) prefixes.add(prefix);
    }
    return null;
  });
}

/** Why the last search has its answer. */
function conclude(operations: string[], args: string[][]): Conclusion {
  const at = operations.lastIndexOf('search');
  if (at < 0) return { text: 'Nothing is asked.' };
  const [pattern] = args[at];
  const words = givenBefore([operations, args], 'addWord', at);
  const prefixes = new Set(words.flatMap(prefixesOf));
  const drawn = (why: string, followed: string): Conclusion => ({
    text: why,
    scene: trieScene(words, followed),
  });

  const fitting = prefixesOf(pattern).findLast((start) => matching(prefixes, start).length > 0)!;
  const starts = matching(prefixes, fitting);
  if (fitting !== pattern) {
    const dead = pattern.slice(0, fitting.length + 1);
    return drawn(`No word added earlier even begins with a match for "${dead}".`, starts[0]);
  }
  const word = starts.find((start) => words.includes(start));
  if (word) return drawn(`The word "${word}" was added earlier, and matches "${pattern}".`, word);
  const longer = words.find((one) => one.startsWith(starts[0]));
  return drawn(
    `"${pattern}" matches only the start of a longer word, such as "${longer}".`,
    starts[0],
  );
}

export default {
  calling: classCalls('WordDictionary', {
    params: {},
    methods: {
      addWord: { params: { word: text(LETTERS, [1, MAX_LETTERS]) } },
      search: { params: { word: text(`${LETTERS}.`, [1, MAX_LETTERS]) }, returns: boolean() },
    },
    calls: [1, MAX_CALLS],
  }),
  promises: [
    {
      text: `A search has at most ${MAX_DOTS} dots.`,
      holds: (_operations, args) =>
        args.flat().every((one) => one.split('.').length <= MAX_DOTS + 1),
    },
  ],
  // A pattern matches a word only while both lose the same place, or have a letter renamed alike.
  *smaller(operations, args) {
    const edited = (edit: (one: string) => string): Args => [
      operations,
      args.map((given) => given.map(edit)),
    ];
    for (let at = 0; at < MAX_LETTERS; at++)
      if (args.some(([one = '']) => one.length > at))
        yield edited((one) => one.slice(0, at) + one.slice(at + 1) || one);
    const used = [...new Set(args.flat().join('').replaceAll('.', ''))];
    yield edited((one) => one.replace(/[a-z]/g, (letter) => LETTERS[used.indexOf(letter)]));
  },
  direct: {
    solve: (operations, args) => ({ expected: answer(operations, args) }),
    conclude: (_expected, operations, args) => conclude(operations, args),
  },
} satisfies Definition<Args>;
