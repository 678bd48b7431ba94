import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'Every known approach grows exponentially, and 20 crates are too few to compare them by growth.',
  solutions: {
    'one-crate': { time: 'n × 2ⁿ', space: '2ⁿ' },
    'every-trip': { time: '3ⁿ', space: '2ⁿ' },
  },
} satisfies Scaling;
