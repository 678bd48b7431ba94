import type { Scaling } from '../../kit/scaling.ts';
import { type Args, MAX_LENGTH } from './definition.ts';

/** The shortest window comes first, and all the later ones are thinned out with another letter. */
function longWindows(n: number): Args {
  const t = 'ab'.repeat(Math.ceil(n / 8));
  return [t.padEnd(n, 'xaxb'), t];
}

export default {
  kind: 'growing',
  n: 'the length of `s`, and m that of `t`',
  most: MAX_LENGTH,
  families: {
    'long windows': longWindows,
    'strings with one copy of a needed letter': (n) => ['c'.padEnd(n, 'ab'), 'abc'],
  },
  solutions: {
    'sliding-window': {
      time: ['n', 'n + m'],
      space: ['n', 'answer'],
      hint: 'A later start cannot finish sooner, so neither edge need go back, and running counts tell whether the window covers `t`.',
    },
    'brute-force': { time: ['n²', 'n² + m'], space: ['n', 'answer'] },
  },
} satisfies Scaling<Args>;
