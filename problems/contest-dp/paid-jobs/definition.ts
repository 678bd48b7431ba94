import sortedIndex from 'lodash/sortedIndex.js';
import {
  between,
  type Conclusion,
  indices,
  int,
  layoutOf,
  listed,
  numeral,
  rowScene,
  stdioDefinition,
  sum,
} from '../../kit/index.ts';

export interface Job {
  a: number;
  b: number;
  p: number;
}

export interface Input {
  jobs: Job[];
}

export const MOST = 200_000;
export const LARGEST = 1e9;

const MOST_NAMED = 8;
const MOST_DRAWN = 30;

export const layout = layoutOf('n / jobs: n × (a b p)', {
  n: int(1, MOST),
  a: int(1, LARGEST),
  b: between('a', LARGEST),
  p: int(1, LARGEST),
});

/** The indices of the jobs to take, in the order of their days. */
function bestSchedule(jobs: Job[]): number[] {
  const order = indices(jobs.length).sort((i, j) => jobs[i].a - jobs[j].a);
  const starts = order.map((job) => jobs[job].a);
  const following = order.map((job) => sortedIndex(starts, jobs[job].b + 1));
  const bestFrom = new Float64Array(jobs.length + 1);
  for (let at = jobs.length - 1; at >= 0; at--)
    bestFrom[at] = Math.max(bestFrom[at + 1], jobs[order[at]].p + bestFrom[following[at]]);

  const taken: number[] = [];
  for (let at = 0; at < jobs.length;) {
    const isTaken = bestFrom[at] > bestFrom[at + 1];
    if (isTaken) taken.push(order[at]);
    at = isTaken ? following[at] : at + 1;
  }
  return taken;
}

function tryEverySet([job, ...others]: Job[]): number {
  if (!job) return 0;
  const clear = others.filter(({ a, b }) => b < job.a || job.b < a);
  return Math.max(tryEverySet(others), job.p + tryEverySet(clear));
}

function conclude({ jobs }: Input): Conclusion {
  const marked = bestSchedule(jobs);
  const pays = marked.map((job) => jobs[job].p);
  const numbers = () => listed(marked.map((job) => numeral(job + 1)));
  const several =
    marked.length > MOST_NAMED
      ? `The best schedule has ${numeral(marked.length)} jobs, which pay`
      : `Jobs ${numbers()} share no day, and pay ${pays.map(numeral).join(' + ')} =`;
  const taken = marked.length === 1 ? `Job ${numbers()} alone pays` : several;
  const text = `${taken} ${numeral(sum(pays))}. No set of jobs without a clash pays more.`;
  if (jobs.length > MOST_DRAWN) return { text };
  const offered = jobs.map(({ p }) => p);
  return {
    text,
    beside: {
      days: { kind: 'intervals', intervals: jobs.map(({ a, b }) => [a, b]), marked },
      pay: { ...rowScene(offered, { marked }), first: 1 },
    },
  };
}

export default stdioDefinition<Input>({
  layout,
  solve: ({ jobs }) => [sum(bestSchedule(jobs).map((job) => jobs[job].p))],
  solveSlowly: ({ jobs }) => (jobs.length <= 14 ? [tryEverySet(jobs)] : undefined),
  conclude,
});
