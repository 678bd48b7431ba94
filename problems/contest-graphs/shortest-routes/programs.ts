import type { Programs } from '../../kit/index.ts';

export default {
  solutions: [
    { id: 'dijkstra', title: 'Dijkstra’s algorithm' },
    { id: 'repeated-passes', title: 'Repeated passes', tooSlow: true },
  ],
  mistakes: [
    {
      id: 'two-way-roads',
      verdict: 'wrong-answer',
      hint: 'Your routes use some roads backwards. Each leads only from `a` to `b`.',
      program: {
        solution: 'dijkstra',
        find: 'roads[from].push({ to: next(), minutes: next() });',
        replace: `const [to, minutes] = [next(), next()];
  roads[from].push({ to, minutes });
  roads[to].push({ to: from, minutes });`,
      },
    },
    {
      id: 'first-route-found',
      verdict: 'wrong-answer',
      hint: 'You keep the first route that you find to a town. A later one may be quicker: a time is final only when the town leaves the heap.',
      program: {
        solution: 'dijkstra',
        find: 'time + minutes < best[to]',
        replace: 'best[to] === Infinity',
      },
    },
    {
      id: 'last-parallel-road',
      verdict: 'wrong-answer',
      hint: 'Of several roads from one town to another, you keep only the last. Keep them all, or the quickest.',
      program: {
        solution: 'dijkstra',
        find: 'roads[from].push({ to: next(), minutes: next() });',
        replace: `const road = { to: next(), minutes: next() };
  roads[from] = [...roads[from].filter(({ to }) => to !== road.to), road];`,
      },
    },
    {
      id: 'small-infinity',
      verdict: 'wrong-answer',
      hint: 'Your value for “not reached” is the largest 32-bit integer, and real times pass it. They come near 10¹⁴, so use 64 bits and a larger value.',
      program: { solution: 'dijkstra', find: 'Infinity', replace: '2 ** 31 - 1' },
    },
    {
      id: 'stale-entries',
      verdict: 'time-limit',
      hint: 'A town whose time improves often is in the heap many times. Follow its roads only once: skip an entry whose time is no longer the town’s best.',
      language: 'cpp',
      program: { solution: 'dijkstra', find: 'if (time > best[town]) continue;', replace: '' },
    },
    {
      id: 'not-in-order-of-time',
      verdict: 'time-limit',
      hint: 'Passes over all the roads, a plain queue, a heap that gives its largest entry and a scan for the nearest town all take some `n` steps a town here. Take the least time from a heap, so that each town is handled once.',
      language: 'cpp',
      program: `#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> roads(n + 1);
    for (int a, b, minutes; cin >> a >> b >> minutes;) roads[a].push_back({b, minutes});
    vector<long long> best(n + 1, LLONG_MAX);
    vector<char> waiting(n + 1);
    best[1] = 0;
    for (deque<int> towns = {1}; !towns.empty(); towns.pop_front()) {
        int town = towns.front();
        waiting[town] = false;
        for (auto [to, minutes] : roads[town]) {
            if (best[town] + minutes >= best[to]) continue;
            best[to] = best[town] + minutes;
            if (!waiting[to]) towns.push_back(to);
            waiting[to] = true;
        }
    }
    for (int town = 1; town <= n; town++) cout << best[town] << ' ';
}`,
    },
  ],
} satisfies Programs;
