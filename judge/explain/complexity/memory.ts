/** How a program's heap and call stack grow. What the input itself takes is left out where it can be. */
import maxBy from 'lodash/maxBy.js';
import { KB } from '../../base/limits.ts';
import { largest } from '../../base/sequences.ts';
import type { Judge } from '../../judging/judge.ts';
import { fieldsOf } from '../../problem/calling.ts';
import { type Order, rankOf } from '../../problem/scaling.ts';
import type { Program } from '../../wasm/job.ts';
import { type Ladder, type Rung, runOnce } from './ladder.ts';
import { type Recorder, rungsToRecord } from './lines.ts';

const POWERS: Order[] = ['1', 'n', 'n²', 'n³'];

/** The heap grows in steps, so less than this shows no trend. */
const LEAST_BYTES = 8 * KB;

const MEASURED_SIZES = 5;

/** Tables double at their own moments, so a degree is named only within this of a whole number. */
const SLACK = 0.35;

export interface Seen {
  /** Nothing where no trend shows. */
  order?: Order;
  n: number;
  /** In bytes, or in calls. */
  amount: number;
}

const steepestOf = (all: (Seen | undefined)[]): Seen | undefined =>
  maxBy(all, (seen) => seen && rankOf(seen.order ?? '1') + seen.amount / (seen.amount + 1));

function powerOf(degree: number): Order | undefined {
  const power = Math.round(degree);
  return power > 0 && Math.abs(degree - power) <= SLACK ? POWERS[power] : undefined;
}

/** A call that is cut off at this has been given its arguments, and has done next to nothing else. */
async function gasToStart(judge: Judge, program: Program, rungs: Rung[]): Promise<number> {
  if (!program.binaries || program.calling.kind === 'stdio') return 1;
  // A compiled program runs its own start first, which is the same for any input.
  const memoryAt = async ({ args }: Rung, gas: number) =>
    (await runOnce(judge, program, args, gas)).memory;
  const [first, last] = [rungs[0], rungs.at(-1)!];
  for (let gas = 16; gas < first.gas; gas *= 2)
    if ((await memoryAt(last, gas)) > (await memoryAt(first, gas))) return gas;
  return first.gas;
}

/** A compiled starter takes its strings by value, and that copy is not the user's choice. */
const copiesText = ({ binaries, calling }: Program): boolean =>
  !!binaries && Object.values(fieldsOf(calling)).some(({ kind }) => kind === 'text');

/** A small table may fit into what reading the input has left free, so this is only the least that was used. */
export async function heapGrowth(judge: Judge, program: Program, ladders: Ladder[]): Promise<Seen> {
  async function along({ rungs }: Ladder): Promise<Seen> {
    const start = await gasToStart(judge, program, rungs);
    async function beyondInput({ args }: Rung): Promise<number> {
      const { memory } = await runOnce(judge, program, args);
      if (program.calling.kind === 'stdio') return memory;
      const given = (await runOnce(judge, program, args, start)).memory;
      return Math.max(0, memory - given - (copiesText(program) ? args.length : 0));
    }
    const measured = [rungs[0], ...rungs.slice(1).slice(-MEASURED_SIZES)];
    const [fixed, ...bytes] = await Promise.all(measured.map(beyondInput));
    const grown = bytes.map((used) => used - fixed);
    // A wider span evens out the moments at which tables double.
    const degrees = grown
      .slice(0, -2)
      .flatMap((used, at) =>
        used >= LEAST_BYTES ? Math.log2(grown.at(-1)! / used) / (grown.length - 1 - at) : [],
      );
    const { n } = rungs.at(-1)!;
    // What is hidden at first makes growth look steeper, but no table has less than a byte for each item.
    const order = degrees
      .map(powerOf)
      .find((one) => one && grown.at(-1)! >= n ** POWERS.indexOf(one) / 2);
    return { order, n, amount: bytes.at(-1) ?? fixed };
  }
  return steepestOf(await Promise.all(ladders.filter(({ range }) => range).map(along)))!;
}

/** Nothing where calls nest no deeper on a larger input. */
export async function depthGrowth(record: Recorder, ladders: Ladder[]) {
  async function along(ladder: Ladder): Promise<Seen | undefined> {
    const rungs = rungsToRecord(ladder, 3, 'timeline');
    if (rungs.length < 3) return undefined;
    const runs = await Promise.all(rungs.map((rung) => record(rung, 'timeline')));
    if (runs.some(({ ending }) => ending.kind !== 'returned')) return undefined;
    const depths = runs.map(({ recording }) => largest([...(recording?.depths ?? [])]));
    const [first, second] = [depths[1] - depths[0], depths[2] - depths[1]];
    if (first <= 0 || second <= 0) return undefined;
    const order = second === first ? 'log n' : powerOf(Math.log2(second / first));
    return order && { order, n: rungs[2].n, amount: depths[2] };
  }
  return steepestOf(await Promise.all(ladders.map(along)));
}

/** How the text of the input and the answer grows, at the most. */
export function textGrowth(ladders: Ladder[]): Order {
  const degrees = ladders
    .filter(({ range }) => range)
    .map(({ rungs }) => Math.log2(rungs.at(-1)!.text / (rungs.at(-2) ?? rungs[0]).text));
  return POWERS[Math.min(POWERS.length - 1, Math.round(largest(degrees)))];
}
