const { PriorityQueue } = require('@datastructures-js/priority-queue');

const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let at = 0;
const next = () => Number(tokens[at++]);

const n = next();
const m = next();
const roads = Array.from({ length: n + 1 }, () => []);
for (let i = 0; i < m; i++) {
  const from = next();
  roads[from].push({ to: next(), minutes: next() });
}

const best = roads.map(() => Infinity);
best[1] = 0;
const heap = new PriorityQueue((a, b) => a.time - b.time);
heap.enqueue({ town: 1, time: 0 });
while (!heap.isEmpty()) {
  const { town, time } = heap.dequeue();
  // A quicker route was found after this entry was made, and has been followed up.
  if (time > best[town]) continue;
  for (const { to, minutes } of roads[town]) {
    if (time + minutes < best[to]) {
      best[to] = time + minutes;
      heap.enqueue({ town: to, time: best[to] });
    }
  }
}
console.log(best.slice(1).join(' '));
