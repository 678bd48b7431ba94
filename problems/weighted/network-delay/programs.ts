import type { Programs } from '../../../judge/problem/definition.ts';

export default {
  solutions: [
    { id: 'dijkstra', title: 'Dijkstra' },
    { id: 'bellman-ford', title: 'Bellman–Ford' },
  ],
  mistakes: [
    {
      id: 'closed-when-queued',
      verdict: 'wrong-answer',
      hint: 'The first pigeon sent to a village need not be the first to land there. Close a village when it leaves the heap, not when it enters.',
      program: {
        solution: 'dijkstra',
        find: 'arrivals.enqueue({ village: to, time: time + minutes });',
        replace: `if (flights[to].queued) continue;
      flights[to].queued = true;
      arrivals.enqueue({ village: to, time: time + minutes });`,
      },
    },
    {
      id: 'two-way-flights',
      verdict: 'wrong-answer',
      hint: 'Flights go one way. `[from, to, minutes]` says nothing about getting from `to` back to `from`.',
      program: {
        solution: 'dijkstra',
        find: 'of times)',
        replace: 'of times.concat(times.map(([a, b, c]) => [b, a, c])))',
      },
    },
    {
      id: 'instant-flight-lost',
      verdict: 'wrong-answer',
      hint: 'A flight may take 0 minutes. A test such as `if (minutes)`, or a table in which 0 means "no flight", loses it.',
      program: {
        solution: 'dijkstra',
        find: 'flights[from].push',
        replace: 'minutes && flights[from].push',
      },
    },
    {
      id: 'ignores-unreached',
      verdict: 'wrong-answer',
      hint: 'You return the latest time among the villages that hear. If even one of the `n` never hears, the answer is -1.',
      program: {
        solution: 'bellman-ford',
        find: 'earliest.slice(1)',
        replace: 'earliest.filter(Number.isFinite)',
      },
    },
    {
      id: 'village-zero',
      verdict: 'wrong-answer',
      hint: 'You return -1 even when every village hears. Villages count from 1, so check that an unused slot 0 is not taken for one that was never reached.',
      program: { solution: 'bellman-ford', find: 'earliest.slice(1)', replace: 'earliest' },
    },
    {
      id: 'one-pass',
      verdict: 'wrong-answer',
      hint: 'One pass over `times` is not enough, because the flights are in no useful order. A village whose time improves must pass that on.',
      program: { solution: 'bellman-ford', find: 'while (improved)', replace: 'if (improved)' },
    },
    {
      id: 'heap-reads-live-times',
      verdict: 'wrong-answer',
      hint: 'Villages seem to leave your heap out of order. A heap does not notice when the time of a village inside it changes. Store the time in each entry, and compare those.',
      program: `function networkDelayTime(times, n, k) {
  const earliest = new Array(n + 1).fill(Infinity);
  earliest[k] = 0;
  const waiting = new MinPriorityQueue((village) => earliest[village]);
  waiting.enqueue(k);
  const heard = new Set();
  while (!waiting.isEmpty()) {
    const village = waiting.dequeue();
    if (heard.has(village)) continue;
    if (heard.add(village).size === n) return earliest[village];
    for (const [from, to, minutes] of times) {
      if (from !== village || earliest[from] + minutes >= earliest[to]) continue;
      earliest[to] = earliest[from] + minutes;
      waiting.enqueue(to);
    }
  }
  return -1;
}`,
    },
  ],
} satisfies Programs;
