import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'components', title: 'Strongly connected components' },
    { id: 'try-and-follow', title: 'Try, and follow', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'one-arrow',
      verdict: 'wrong-answer',
      hint: 'Each guest gives two implications: without the first wish the second must hold, and without the second the first. You seem to use only one.',
      program: { solution: 'components', find: 'link(b ^ 1, a);', replace: '' },
    },
    {
      id: 'chooses-the-earlier',
      verdict: 'wrong-answer',
      hint: 'You know when there is a setting, but every sign is the wrong way round. Choose the node that comes later in topological order. Tarjan’s algorithm numbers components in reverse.',
      program: { solution: 'components', find: 'on > off', replace: 'on < off' },
    },
    {
      id: 'skips-one-lamp-guests',
      verdict: 'wrong-answer',
      hint: 'You pass over guests whose two wishes are about one lamp. `+ 1 - 1` is always met, but `+ 1 + 1` forces the lamp on.',
      program: {
        solution: 'components',
        find: 'link(a ^ 1, b);',
        replace: 'if (a >> 1 === b >> 1) continue;\n  link(a ^ 1, b);',
      },
    },
    {
      id: 'leaves-out-unused-lamps',
      verdict: 'wrong-answer',
      hint: 'You print too few signs. Each of the `m` lamps needs one, even if no guest mentions it.',
      program: {
        solution: 'components',
        find: 'signs.join(',
        replace:
          'signs.filter((_, lamp) => forces[2 * lamp].length + forcedBy[2 * lamp].length > 0).join(',
      },
    },
    {
      id: 'a-sign-for-each-guest',
      verdict: 'wrong-answer',
      hint: 'You print `n` signs. The first number of the input counts the guests, and the second the lamps.',
      program: {
        solution: 'components',
        find: 'signs.join(',
        replace: "Array.from({ length: n }, (_, lamp) => signs[lamp] ?? '-').join(",
      },
    },
    {
      id: 'no-spaces',
      verdict: 'wrong-answer',
      hint: 'Put a space between the signs.',
      program: { solution: 'components', find: "join(' ')", replace: "join('')" },
    },
  ],
  equivalent: {
    '46:27 < → <=': 'Past the end both components are missing, and so equal, which adds no sign.',
    '48:35 > → >=': 'The two are known to differ.',
  },
} satisfies Programs;
