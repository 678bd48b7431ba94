import type { Programs } from '../../kit/index.ts';

const READ = `const [n, limit, ...weights] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);`;

export default {
  solutions: [
    { id: 'one-crate', title: 'One crate at a time' },
    { id: 'every-trip', title: 'Try every trip for every set', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'heaviest-first',
      verdict: 'wrong-answer',
      hint: 'You put each crate, heaviest first, in the first trip with room. That often comes close, but two heavy crates that fit together may leave a gap that nothing fills.',
      program: `${READ}
const loads = [];
for (const weight of weights.sort((a, b) => b - a)) {
  const trip = loads.findIndex((load) => load + weight <= limit);
  if (trip < 0) loads.push(weight);
  else loads[trip] += weight;
}
console.log(loads.length);
`,
    },
    {
      id: 'fullest-trip-first',
      verdict: 'wrong-answer',
      hint: 'You make each trip as full as it can be. That may use up the light crates, which were needed to go beside the heavy ones.',
      program: `${READ}
let trips = 0;
for (let left = weights; left.length > 0; trips++) {
  const loads = [0];
  for (const weight of left) for (const load of [...loads]) loads.push(load + weight);
  const set = loads.reduce((best, load, at) => (load <= limit && load > loads[best] ? at : best), 0);
  left = left.filter((_, crate) => !(set & (1 << crate)));
}
console.log(trips);
`,
    },
    {
      id: 'total-over-limit',
      verdict: 'wrong-answer',
      hint: 'You divide the total weight by the limit. A crate cannot be split between trips, so that is only a lower bound.',
      program: `${READ}
console.log(Math.ceil(weights.reduce((a, b) => a + b) / limit));
`,
    },
    {
      id: 'never-exactly-full',
      verdict: 'wrong-answer',
      hint: 'You start a new trip when the load would equal the limit. A trip may weigh exactly `x`.',
      program: { solution: 'one-crate', find: 'load > limit', replace: 'load >= limit' },
    },
    {
      id: 'ignores-the-load',
      verdict: 'wrong-answer',
      hint: 'Of two ways to load a set in as many trips, you keep the first. Keep the one whose last trip is lighter, since it has more room for what follows.',
      program: {
        solution: 'one-crate',
        find: ' || (count === trips[set] && load < loads[set])',
        replace: '',
      },
    },
  ],
  equivalent: {
    '13:16 1 → 0': 'The empty set has no crate to try as the last.',
    '13:25 < → <=': 'The one further mask has none of the n crates.',
    '14:29 < → <=': 'No set has bit n.',
    '15:9 guard dropped':
      'A crate outside the set leads to a larger set, whose trips are still Infinity, and so is never better.',
    '23:63 < → <=': 'A pair is replaced by the same pair.',
    '23:32 count === trips[set] → true':
      'Any crate can be the last of a best plan, so all give the same number of trips.',
  },
} satisfies Programs;
