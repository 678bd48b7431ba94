import type { Scaling } from '../../kit/scaling.ts';

export default {
  kind: 'bounded',
  why: 'The methods for this problem stay far below their worst cases on all but specially built networks, so a measured growth would not rank them.',
  solutions: {
    'any-path': { time: 'n² + flow × m', space: 'n² + m' },
    'edmonds-karp': { time: 'n × m²', space: 'n² + m' },
    dinic: { time: 'n² × m', space: 'n² + m' },
  },
} satisfies Scaling;
