import { caseOf, type StdioArgs } from '../../kit/index.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { layout, MOST } from './definition.ts';

/** The text is one letter throughout, and so is the pattern, but perhaps for its `middle`. */
function withMiddle(middle: string, n: number): StdioArgs {
  const side = 'a'.repeat(n >> 2);
  return caseOf(layout, { text: 'a'.repeat(n), pattern: side + middle + side });
}

export default {
  kind: 'growing',
  n: 'the length of the text, where the pattern is half as long',
  most: MOST,
  families: {
    'patterns that match everywhere': (n) => withMiddle('a', n),
    'patterns that nearly match everywhere': (n) => withMiddle('b', n),
  },
  solutions: {
    'prefix-function': {
      time: ['n', 'n + m'],
      space: ['n', 'n + m'],
      hint: 'The letters that have just matched are known, so the pattern alone says where among them another match could begin.',
    },
    'every-position': { time: ['n²', 'n × m'], space: ['n', 'n + m'] },
  },
} satisfies Scaling<StdioArgs>;
