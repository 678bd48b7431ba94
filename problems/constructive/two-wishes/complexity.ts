import { caseOf, type Random, type StdioArgs } from '../../kit/index.ts';
import { nodesOf } from '../../kit/links.ts';
import type { Scaling } from '../../kit/scaling.ts';
import { layout, MOST } from './definition.ts';

/** A lamp that is set to `doomed` forces the same on the next, and the last cannot be so. */
function chainOf(doomed: string, other: string, n: number, random: Random): StdioArgs {
  const guests = nodesOf(n).map((x) => ({
    s: other,
    x,
    t: x < n ? doomed : other,
    y: Math.min(x + 1, n),
  }));
  return caseOf(layout, { m: n, guests: random.shuffle(guests) });
}

export default {
  kind: 'growing',
  n: 'the number of guests, and of lamps',
  most: MOST,
  families: {
    'long chains of lamps that cannot be on': (n, random) => chainOf('+', '-', n, random),
    'long chains of lamps that cannot be off': (n, random) => chainOf('-', '+', n, random),
  },
  solutions: {
    components: {
      time: ['n', 'n + m'],
      space: ['n', 'n + m'],
      hint: 'Draw what each denied wish forces as arrows, and the order of that graph’s strong components settles every lamp with no trying.',
    },
    'try-and-follow': { time: ['n²', 'n × m'], space: ['n', 'n + m'] },
  },
} satisfies Scaling<StdioArgs>;
