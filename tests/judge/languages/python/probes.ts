/** Statements whose gas is pinned, on Node and in the browser. */
export const PROBES = [
  'total = sum(i % 7 for i in range(10000))',
  'seen = {(i, str(i)) for i in range(1000)}; order = [*seen][:5]',
  'heap = []\n    for i in range(300): heappush(heap, (random.random(), i))',
  'walk = lambda n: n and sum(map(walk, [n - 1]))\n    walk(20000)',
];

/** When a test of these fails, gas has moved: raise `engine` in LANGUAGES, and put its figures here. */
export const GAS = { version: 2, probes: [4314640, 1447495, 394434, 58432574] };

export const inDef = (body) => `def openLock(deadends, target):\n    ${body}\n`;
