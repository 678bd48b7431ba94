import { shortRow } from '../../kit/excerpts.ts';
import {
  type Conclusion,
  counted,
  int,
  layoutOf,
  numeral,
  stdioDefinition,
  sum,
  times,
} from '../../kit/index.ts';
import { misplaced, surplus, tokensOf, wholeOf, whyNotEachOnce } from '../../kit/printed.ts';

export interface Input {
  n: number;
}

export const MOST = 1_000_000;

export const layout = layoutOf('n', { n: int(1, MOST) });

const totalOf = (n: number): number => (n * (n + 1)) / 2;

/** Each pan has its heaviest weight first. */
function pansOf(n: number): number[][] | undefined {
  if (totalOf(n) % 2 === 1) return undefined;
  const pans: number[][] = [[], []];
  for (let weight = n, room = totalOf(n) / 2; weight >= 1; weight--) {
    pans[weight <= room ? 0 : 1].push(weight);
    if (weight <= room) room -= weight;
  }
  return pans;
}

/** It tries the splits that have the heaviest weights in the first pan first, and so finds the same one. */
function searchPans(n: number): number[][] | undefined {
  const weights = times(n, (at) => n - at);
  for (let mask = 0; mask < 2 ** n; mask++) {
    const pans = [0, 1].map((pan) =>
      weights.filter((weight) => ((mask >> (weight - 1)) & 1) === pan),
    );
    if (sum(pans[0]) === sum(pans[1])) return pans;
  }
}

const outputOf = (pans?: number[][]) =>
  pans ? ['YES', ...pans.flatMap((pan) => [pan.length, pan])] : ['NO'];

function check(output: string, _answer: string, { n }: Input): string | undefined {
  const tokens = tokensOf(output);
  if (tokens[0] === 'NO')
    return totalOf(n) % 2 === 0
      ? 'You printed NO, but the pans can balance.'
      : surplus(tokens[1], 'NO');
  if (tokens[0] !== 'YES') return misplaced(tokens[0], 'YES or NO');
  const pans: string[][] = [];
  let at = 1;
  for (const name of ['first', 'second']) {
    const count = wholeOf(tokens[at]);
    if (!(count >= 0 && count <= n))
      return misplaced(tokens[at], `the ${name} pan’s count, at most ${numeral(n)},`);
    const pan = tokens.slice(at + 1, at + 1 + count);
    if (pan.length < count)
      return `Your output announces ${counted(count, 'weight')} for the ${name} pan, but ends after ${numeral(pan.length)}.`;
    pans.push(pan);
    at += 1 + count;
  }
  if (at < tokens.length) return surplus(tokens[at], 'the second pan');
  const [first, second] = pans.map((pan) => sum(pan.map(Number)));
  return (
    whyNotEachOnce(pans[0].concat(pans[1]), n) ??
    (first === second
      ? undefined
      : `Your first pan weighs ${numeral(first)}, and your second ${numeral(second)}.`)
  );
}

/** The first pan has a run of the heaviest weights, and at most one more. */
function showPan(pan: number[]): string {
  const terms = pan.length > 6 ? [pan[0], pan[1], '…', ...pan.slice(-3)] : pan;
  return terms.join(' + ');
}

function conclude({ n }: Input): Conclusion {
  const [total, pans] = [totalOf(n), pansOf(n)];
  const lead = `The weights total ${numeral(total)}`;
  if (!pans) return { text: `${lead}, which is odd, so two pans cannot weigh the same.` };
  const [first, second] = pans.map((pan) => {
    const row = shortRow(pan, { spans: [[0, pan.length - 1, String(total / 2)]] });
    return row && { ...row, first: 1 };
  });
  return {
    text: `${lead}, so each pan needs ${numeral(total / 2)}. One can hold ${showPan(pans[0])}, and the other the rest.`,
    beside: first && second && { 'first pan': first, 'second pan': second },
  };
}

export default stdioDefinition<Input>({
  layout,
  severalAnswers: true,
  solve: ({ n }) => outputOf(pansOf(n)),
  solveSlowly: ({ n }) => (n <= 14 ? outputOf(searchPans(n)) : undefined),
  check,
  conclude,
  showsMethod: true,
});
