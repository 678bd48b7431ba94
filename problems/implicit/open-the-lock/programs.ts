import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'bfs', title: 'Plain BFS' },
    { id: 'bidirectional', title: 'Bidirectional BFS' },
    { id: 'seen-list', title: 'BFS with a list of seen codes', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'dead-start',
      verdict: 'wrong-answer',
      hint: 'The start can be a dead end too. If `"0000"` is listed, the lock is jammed before the first turn.',
      program: { solution: 'bfs', find: "if (seen.has('0000')) return -1;", replace: '' },
    },
    {
      id: 'ignores-dead-ends',
      verdict: 'wrong-answer',
      hint: 'Your answers are those of a lock with no dead ends. Check that the search really refuses them, and that it compares strings with strings.',
      program: {
        solution: 'bfs',
        find: 'new Set(deadends)',
        replace: "new Set(deadends.filter((code) => code === '0000'))",
      },
    },
    {
      id: 'no-wrap',
      verdict: 'wrong-answer',
      hint: 'The wheels wrap: 9 goes up to 0 and 0 goes down to 9. In JavaScript `(0 - 1) % 10` is -1, so add 9 instead of taking 1 away.',
      program: {
        solution: 'bfs',
        find: 'const digit = (Number(code[wheel]) + step) % 10;',
        replace: `const digit = Number(code[wheel]) + (step === 1 ? 1 : -1);
          if (digit < 0 || digit > 9) continue;`,
      },
    },
    {
      id: 'one-direction',
      verdict: 'wrong-answer',
      hint: 'Each wheel turns down as well as up, so every code has eight neighbours.',
      program: { solution: 'bfs', find: 'of [1, 9]', replace: 'of [1]' },
    },
    {
      id: 'start-is-target',
      verdict: 'wrong-answer',
      hint: 'The target may be `"0000"`, which takes no turns. A search that tests only the neighbours it makes never tests the start.',
      program: {
        solution: 'bfs',
        find: 'if (code === target) return turns;',
        replace: 'if (turns > 0 && code === target) return turns;',
      },
    },
    {
      id: 'depth-cap',
      verdict: 'wrong-answer',
      hint: 'A free lock never needs more than 20 turns, but dead ends can force a far longer way. Stop when the queue is empty, not at a fixed depth.',
      program: { solution: 'bfs', find: 'level.length > 0', replace: 'turns <= 20' },
    },
    {
      id: 'seen-in-array',
      verdict: 'time-limit',
      hint: 'Searching a list reads all of it for each of up to 80,000 neighbours. Keep the codes that you have seen in a set.',
      program: {
        solution: 'bfs',
        find: 'new Set(deadends)',
        replace: `{
    codes: [...deadends],
    has(code) { return this.codes.some((other) => other === code); },
    add(code) { this.codes.push(code); },
  }`,
      },
    },
  ],
} satisfies Programs;
