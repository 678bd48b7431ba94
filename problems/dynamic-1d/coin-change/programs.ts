import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'table', title: 'Table of amounts' },
    { id: 'brute-force', title: 'Brute force', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'largest-coin-first',
      verdict: 'wrong-answer',
      hint: 'Always taking the largest coin that fits can use too many, or leave a rest that cannot be paid. Try every coin as the last one.',
      program: `function coinChange(coins, amount) {
  let count = 0;
  for (const coin of coins.sort((a, b) => b - a)) {
    count += Math.floor(amount / coin);
    amount %= coin;
  }
  return amount === 0 ? count : -1;
}`,
    },
    {
      id: 'first-payment-found',
      verdict: 'wrong-answer',
      hint: 'You return the first payment found when trying large coins first. A later one may have fewer coins.',
      program: `function coinChange(coins, amount) {
  coins.sort((a, b) => b - a);
  const counts = [0];
  for (let total = 1; total <= amount; total++) {
    const coin = coins.find((value) => counts[total - value] >= 0);
    counts.push(coin ? counts[total - coin] + 1 : -1);
  }
  return counts[amount];
}`,
    },
    {
      id: 'each-coin-once',
      verdict: 'wrong-answer',
      hint: 'You use each coin at most once. There are as many of each value as you need.',
      program: `function coinChange(coins, amount) {
  const fewest = [0, ...Array(amount).fill(Infinity)];
  for (const coin of coins) {
    for (let total = amount; total >= coin; total--) {
      fewest[total] = Math.min(fewest[total], fewest[total - coin] + 1);
    }
  }
  return fewest[amount] === Infinity ? -1 : fewest[amount];
}`,
    },
    {
      id: 'assumes-sorted-coins',
      verdict: 'wrong-answer',
      hint: 'You stop at the first coin that is too large. The coins are not sorted, so a later one may fit.',
      program: {
        solution: 'table',
        find: 'if (coin <= total)',
        replace: 'if (coin > total) break;\n     ',
      },
    },
    {
      id: 'zero-is-impossible',
      verdict: 'wrong-answer',
      hint: 'An amount of 0 can be paid, with 0 coins.',
      program: {
        solution: 'table',
        find: 'fewest[amount] === Infinity',
        replace: '!fewest[amount] || fewest[amount] === Infinity',
      },
    },
    {
      id: 'amount-stands-for-impossible',
      verdict: 'wrong-answer',
      hint: 'A payment can take as many as `amount` coins, when all are 1. Your mark for "impossible" must be larger than that.',
      program: {
        solution: 'table',
        find: 'fewest[amount] === Infinity',
        replace: 'amount > 0 && fewest[amount] >= amount',
      },
    },
  ],
  equivalent: { '5:20 1 → 0': 'No coin fits a total of 0.' },
} satisfies Programs;
