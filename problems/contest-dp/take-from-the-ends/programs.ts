import type { Programs } from '../../kit/index.ts';

const printing = (replace: string) => ({
  solution: 'leads',
  find: 'console.log((total + lead[0]) / 2);',
  replace,
});

export default {
  solutions: [
    { id: 'leads', title: 'The lead on each stretch' },
    { id: 'every-game', title: 'Play out every game', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'larger-end',
      verdict: 'wrong-answer',
      hint: 'Your players always take the larger end. That may uncover a still larger card for the other, so each must look ahead.',
      program: printing(`let score = 0;
for (let turn = 0; turn < n; turn++) {
  const card = cards[0] >= cards.at(-1) ? cards.shift() : cards.pop();
  if (turn % 2 === 0) score += card;
}
console.log(score);`),
    },
    {
      id: 'every-other-card',
      verdict: 'wrong-answer',
      hint: 'You take all the odd positions or all the even ones. With an even number of cards the first player can force that, but may do better. With an odd number, the choice is not even theirs.',
      program: printing(`const odd = cards.reduce((sum, card, i) => (i % 2 ? sum : sum + card), 0);
console.log(Math.max(odd, total - odd));`),
    },
    {
      id: 'prints-the-lead',
      verdict: 'wrong-answer',
      hint: 'You print the difference between the scores. They add up to the sum of the cards, which gives the first player’s own.',
      program: printing('console.log(lead[0]);'),
    },
    {
      id: 'never-negative',
      verdict: 'wrong-answer',
      hint: 'Your answer never falls below 0. A player cannot pass, so even the best score may be negative.',
      program: printing('console.log(Math.max(0, (total + lead[0]) / 2));'),
    },
    {
      id: 'thirty-two-bits',
      verdict: 'wrong-answer',
      language: 'cpp',
      hint: 'Your table wraps around at 32 bits. Its entries reach 5·10¹², so keep them in `long long`.',
      program: { solution: 'leads', find: 'vector<long long> lead', replace: 'vector<int> lead' },
    },
  ],
} satisfies Programs;
