import { clip } from '../../../judge/base/text.ts';
import { classCalls } from '../../../judge/problem/calling.ts';
import type { Conclusion, Definition } from '../../../judge/problem/definition.ts';
import { boolean, LETTERS, text } from '../../../judge/problem/shapes/shape.ts';
import { givenBefore } from '../../kit/operations.ts';
import { trieScene } from '../../kit/tries.ts';

export type Args = [operations: string[], args: string[][]];

export const MAX_CALLS = 30_000;
export const MAX_LETTERS = 2000;

const word = text(LETTERS, [1, MAX_LETTERS]);

function answer(operations: string[], args: string[][]): (boolean | null)[] {
  const words = new Set<string>();
  const prefixes = new Set<string>();
  return operations.map((operation, at) => {
    const [given] = args[at];
    if (operation === 'search') return words.has(given);
    if (operation === 'startsWith') return prefixes.has(given);
    if (operation === 'insert') {
      words.add(given);
      for (let end = 1; end <= given.length; end++) prefixes.add(given.slice(0, end));
    }
    return null;
  });
}

const quote = (letters: string): string => `"${clip(letters, 20)}"`;

function explain(question: string, given: string, stored: string[]): string {
  const longer = stored.find((one) => one.startsWith(given));
  if (stored.includes(given)) return `The word ${quote(given)} was inserted earlier.`;
  if (longer === undefined) return `No word inserted earlier begins with ${quote(given)}.`;
  const fact = `The word ${quote(longer)} begins with ${quote(given)}`;
  return question === 'search' ? `${fact}, which was not inserted itself.` : `${fact}.`;
}

/** Why the last question has its answer. */
function conclude(operations: string[], args: string[][]): Conclusion {
  const at = operations.findLastIndex((operation) => operation !== 'insert');
  if (at === 0) return { text: 'Nothing is asked.' };
  const [given] = args[at];
  const stored = givenBefore([operations, args], 'insert', at);
  return { text: explain(operations[at], given, stored), scene: trieScene(stored, given) };
}

export default {
  calling: classCalls('Trie', {
    params: {},
    methods: {
      insert: { params: { word } },
      search: { params: { word }, returns: boolean() },
      startsWith: { params: { prefix: word }, returns: boolean() },
    },
    calls: [1, MAX_CALLS],
  }),
  direct: {
    solve: (operations, args) => ({ expected: answer(operations, args) }),
    conclude: (_expected, operations, args) => conclude(operations, args),
  },
} satisfies Definition<Args>;
