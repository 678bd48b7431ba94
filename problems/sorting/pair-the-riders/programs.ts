import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'two-pointers', title: 'Heaviest with lightest' },
    { id: 'search-for-partners', title: 'Search for each partner', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'under-the-limit',
      verdict: 'wrong-answer',
      hint: 'Two riders who weigh exactly `x` together may share a chair. Compare with `<=`.',
      program: { solution: 'two-pointers', find: '<= x', replace: '< x' },
    },
    {
      id: 'forgets-the-middle',
      verdict: 'wrong-answer',
      hint: 'When the two pointers meet, one rider is still waiting, and needs a chair too.',
      program: { solution: 'two-pointers', find: 'heavy >= light', replace: 'heavy > light' },
    },
    {
      id: 'more-than-two',
      verdict: 'wrong-answer',
      hint: 'You fill a chair for as long as the weight allows. It has only two seats.',
      program: {
        solution: 'two-pointers',
        find: 'if (p[light] + p[heavy] <= x) light++;',
        replace:
          'for (let load = p[heavy]; light < heavy && load + p[light] <= x; ) load += p[light++];',
      },
    },
    {
      id: 'pairs-neighbours',
      verdict: 'wrong-answer',
      hint: 'You pair riders of similar weight. That uses up the light ones on each other, though only they can join the heavy ones.',
      program: {
        solution: 'two-pointers',
        find: 'if (p[light] + p[heavy] <= x) light++;',
        replace: 'if (p[heavy - 1] + p[heavy] <= x) heavy--;',
      },
    },
    {
      id: 'sorted-as-text',
      verdict: 'wrong-answer',
      hint: 'The weights are in the order of their text, where 10 comes before 9. Sort them as numbers.',
      program: { solution: 'two-pointers', find: 'p.sort((a, b) => a - b)', replace: 'p.sort()' },
    },
  ],
} satisfies Programs;
