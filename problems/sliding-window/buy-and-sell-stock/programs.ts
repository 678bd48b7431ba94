import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'lowest-so-far', title: 'Lowest so far' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'sells-before-buying',
      verdict: 'wrong-answer',
      hint: 'You take the lowest price from the highest, even when the highest comes first.',
      program: {
        solution: 'lowest-so-far',
        find: 'Infinity',
        replace: 'prices.reduce((a, b) => Math.min(a, b))',
      },
    },
    {
      id: 'buys-at-the-lowest-of-all',
      verdict: 'wrong-answer',
      hint: 'You always buy at the lowest price of all. A greater rise may be over before that day.',
      program: {
        solution: 'lowest-so-far',
        find: 'lowest = Math.min',
        replace: 'if (price < lowest) best = 0;\n    lowest = Math.min',
      },
    },
    {
      id: 'trades-many-times',
      verdict: 'wrong-answer',
      hint: 'You add up every rise, but only one purchase and one sale are allowed.',
      program: `function maxProfit(prices) {
  return prices.slice(1).reduce((total, price, i) => total + Math.max(0, price - prices[i]), 0);
}`,
    },
    {
      id: 'sells-at-the-first-fall',
      verdict: 'wrong-answer',
      hint: 'You start afresh whenever the price falls. Keep the old purchase unless the price falls below it.',
      program: `function maxProfit(prices) {
  let bought = prices[0];
  let best = 0;
  for (let day = 1; day < prices.length; day++) {
    if (prices[day] < prices[day - 1]) bought = prices[day];
    best = Math.max(best, prices[day] - bought);
  }
  return best;
}`,
    },
    {
      id: 'left-edge-creeps',
      verdict: 'wrong-answer',
      hint: 'At a lower price, your day of purchase moves on by only one. It should jump to that price.',
      program: `function maxProfit(prices) {
  let buy = 0;
  let best = 0;
  for (let sell = 1; sell < prices.length; sell++) {
    if (prices[sell] < prices[buy]) buy++;
    else best = Math.max(best, prices[sell] - prices[buy]);
  }
  return best;
}`,
    },
    {
      id: 'zero-means-no-price',
      verdict: 'wrong-answer',
      hint: 'You forget a lowest price of 0. It is a real price, so it cannot also mean that there is none yet.',
      program: { solution: 'lowest-so-far', find: 'min(lowest,', replace: 'min(lowest || price,' },
    },
  ],
} satisfies Programs;
