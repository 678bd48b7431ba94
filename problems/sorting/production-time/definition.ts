import { shortRow } from '../../kit/excerpts.ts';
import { type Conclusion, counted, int, layoutOf, stdioDefinition, sum } from '../../kit/index.ts';
import { LARGEST, MOST, showSum } from '../../kit/value-lists.ts';

export interface Input {
  t: number;
  k: number[];
}

export const layout = layoutOf('n t / k[n]', {
  n: int(1, MOST),
  t: int(1, LARGEST),
  k: int(1, LARGEST),
});

function leastTime({ t, k }: Input): bigint {
  const [wanted, seconds] = [BigInt(t), k.map(BigInt)];
  let [tooSoon, enough] = [0n, wanted * seconds[0]];
  while (enough - tooSoon > 1n) {
    const time = (tooSoon + enough) / 2n;
    let made = 0n;
    if (seconds.some((each) => (made += time / each) >= wanted)) enough = time;
    else tooSoon = time;
  }
  return enough;
}

/** Lists when each machine would finish each of its first `t` parts, and takes the `t`-th of all those times. */
const listEveryPart = ({ t, k }: Input): number =>
  k.flatMap((each) => Array.from({ length: t }, (_, at) => (at + 1) * each)).sort((a, b) => a - b)[
    t - 1
  ];

function conclude(input: Input): Conclusion {
  const time = leastTime(input);
  // Neither count is far above t, so both fit a double.
  const [made, before] = [time, time - 1n].map((by) =>
    input.k.map((each) => Number(by / BigInt(each))),
  );
  const show = (parts: number[]) =>
    parts.length <= 6 ? showSum(parts) : sum(parts).toLocaleString('en');
  const row = shortRow(made);
  return {
    text: `The order is for ${counted(input.t, 'part')}. By time ${time.toLocaleString('en')} the machines have made ${show(made)}, and a second earlier only ${show(before)}.`,
    marks: { k: { marked: [...made.keys()].filter((at) => made[at] > before[at]) } },
    beside: { [`parts made by time ${time}`]: row && { ...row, first: 1 } },
  };
}

export default stdioDefinition<Input>({
  layout,
  solve: (input) => [leastTime(input)],
  solveSlowly: (input) => (input.t * input.k.length <= 5000 ? [listEveryPart(input)] : undefined),
  conclude,
});
