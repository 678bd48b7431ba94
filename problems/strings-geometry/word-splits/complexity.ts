import { caseOf, LETTERS, type Random, type StdioArgs, times } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { layout, MOST_WORDS } from './definition.ts';

const SHORT = 8;

/** The only word that fits is `a`. The others begin with another letter, and then spell their number. */
function manyWords(n: number, random: Random): string[] {
  const spelled = (at: number) =>
    times(SHORT - 1, (place) => LETTERS[Math.floor(at / 26 ** place) % 26]).join('');
  return random.shuffle(
    times(Math.ceil((n * n) / (2 * SHORT)), (at) => (at === 0 ? 'a' : `b${spelled(at)}`)),
  );
}

const reading = (n: number, words: string[]): StdioArgs =>
  caseOf(layout, { s: 'a'.repeat(n), words: words.map((word) => ({ word })) });

export default {
  kind: 'growing',
  n: 'the length of `s`, where the list has about n² / 2 letters in all',
  most: Math.floor(Math.sqrt(2 * SHORT * MOST_WORDS)),
  families: {
    'words that all fit everywhere': (n, random) =>
      reading(n, random.shuffle(times(n, (at) => 'a'.repeat(at + 1)))),
    'many short words that fit nowhere': (n, random) => reading(n, manyWords(n, random)),
  },
  solutions: {
    trie: {
      time: ['n²', 'n² + letters listed'],
      space: ['n²', 'n + letters listed'],
      hint: 'The words that begin at one position are all starts of the longest, so one walk along the letters can meet them all.',
    },
    'every-word': { time: ['n³', 'n × letters listed'], space: ['n²', 'n + letters listed'] },
  },
} satisfies Scaling<StdioArgs>;
