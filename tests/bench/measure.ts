import { open, sourceOf } from '../support/problems.ts';

export const ROUNDS = 3;

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of what `measure` gives, after one round that warms up. */
export async function repeated(measure, rounds = ROUNDS) {
  const figures = [];
  for (let round = 0; round <= rounds; round++) figures.push(await measure(round));
  return median(figures.slice(1));
}

export const report = (what, figure) => console.log(`${what.padEnd(62)}${figure}`);

export const ms = (time) => `${time.toFixed(time < 10 ? 2 : 0)} ms`;

export const mb = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;

/** Takes turns, so that a busy moment falls on both sides. */
export async function compare(what, ours, baseline) {
  const pairs = [];
  for (let round = 0; round <= ROUNDS; round++) pairs.push([await ours(), await baseline()]);
  const [a, b] = [0, 1].map((side) => median(pairs.slice(1).map((pair) => pair[side])));
  report(what, `${(a / b).toFixed(2)}×  (${ms(a)} against ${ms(b)})`);
}

export async function workload(id) {
  const problem = await open(id);
  const suite = await problem.oracle.suite();
  return {
    problem,
    job: { source: sourceOf(problem), functionName: problem.spec.calling.name, suite },
  };
}

export const WORKLOADS = ['open-the-lock', 'sliding-puzzle', 'visit-all-nodes'];

/** A solution that only looks its answer up, so that its time is all overhead. */
export function lookUp({ functionName, suite }) {
  const table = Object.fromEntries(suite.map(({ args, expected }) => [args, JSON.parse(expected)]));
  return `const table = ${JSON.stringify(table)};\nconst ${functionName} = (...args) => table[JSON.stringify(args)];`;
}

/** Passes some forty cases of the lock, and differs from round to round. */
export const failsEarly = (source, round) =>
  `${source.replace("if (seen.has('0000')) return -1;", '')}// ${round}`;
