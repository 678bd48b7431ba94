import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'bfs', title: 'BFS, one flight at a time' },
    { id: 'bellman-ford', title: 'Bellman–Ford' },
  ],
  mistakes: [
    {
      id: 'stops-as-flights',
      verdict: 'wrong-answer',
      hint: 'You allow one flight too few. A journey with `k` stops has `k + 1` flights.',
      program: { solution: 'bfs', find: 'stops <= k', replace: 'stops < k' },
    },
    {
      id: 'one-stop-too-many',
      verdict: 'wrong-answer',
      hint: 'You allow one stop too many. With `k` at 0, only a direct flight will do.',
      program: { solution: 'bfs', find: 'stops <= k', replace: 'stops <= k + 1' },
    },
    {
      id: 'first-arrival',
      verdict: 'wrong-answer',
      hint: 'The first arrival in a city has the fewest flights, but may not be the cheapest. Let a later one through if it costs less.',
      program: {
        solution: 'bfs',
        find: 'paid + price >= cheapest[to]',
        replace: 'paid + price >= cheapest[to] || (cheapest[to] < Infinity && !nextLevel.has(to))',
      },
    },
    {
      id: 'updates-in-place',
      verdict: 'wrong-answer',
      hint: 'Some of your journeys have too many stops. A price that was lowered in this round must not be used until the next: read from a copy.',
      program: { solution: 'bellman-ford', find: '[...cheapest]', replace: 'cheapest' },
    },
    {
      id: 'cheapest-arrival-only',
      verdict: 'wrong-answer',
      hint: 'The cheapest way to a city may use up stops that are needed later. Keep a costlier arrival too, if it took fewer flights.',
      program: `function findCheapestPrice(n, flights, src, dst, k) {
  const settled = new Set();
  const queue = [[0, src, 0]];
  while (queue.length > 0) {
    const [paid, city, flown] = queue.sort((a, b) => b[0] - a[0]).pop();
    if (city === dst) return paid;
    if (flown > k || settled.has(city)) continue;
    settled.add(city);
    for (const [from, to, price] of flights) {
      if (from === city) queue.push([paid + price, to, flown + 1]);
    }
  }
  return -1;
}`,
    },
    {
      id: 'exactly-k-stops',
      verdict: 'wrong-answer',
      hint: 'You count only journeys with exactly `k` stops. Those with fewer are allowed too.',
      program: {
        solution: 'bellman-ford',
        find: '[...cheapest]',
        replace: 'new Array(n).fill(Infinity)',
      },
    },
  ],
  equivalent: {
    '6:19 0 → 1': 'A journey back to the start costs at least 2, so it is still turned away.',
    '15:29 >= → >': 'An arrival at an equal price is searched again, but finds nothing cheaper.',
  },
} satisfies Programs;
