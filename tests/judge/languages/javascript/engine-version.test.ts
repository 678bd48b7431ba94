import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../../judge/languages/language.ts';
import { inFunction, oneCaseRunner, openPool } from '../../../support/judging.ts';

const runOne = oneCaseRunner(openPool());

const PROBES = [
  'let sum = 0; for (let i = 0; i < 1e4; i++) sum += i % 7;',
  'const seen = new Set(); for (let i = 0; i < 1e3; i++) seen.add(`${i},${i}`);',
  'const queue = Array.from({ length: 1e3 }, (_, i) => (i * 37) % 101).sort((a, b) => a - b); while (queue.length) queue.shift();',
  'const heap = new MinPriorityQueue(); for (let i = 0; i < 300; i++) heap.enqueue((i * 37) % 101); while (heap.size()) heap.dequeue();',
];

/** When this fails, gas has moved: raise `engine` in LANGUAGES, and put its figures here. */
const GAS = { version: 3, probes: [3522068, 3172307, 9692767, 6462596] };

test('gas changes only with the version of the engine', async () => {
  const results = await Promise.all(PROBES.map((body) => runOne(inFunction(`${body} return 2;`))));
  expect({ version: LANGUAGES.js.engine, probes: results.map(({ gas }) => gas) }).toEqual(GAS);
});
