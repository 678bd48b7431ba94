/** Tells whether a checker still judges as it did, without running a program. */
import type { Json } from '../base/json.ts';
import type { Oracle, SuiteCase } from '../problem/oracle.ts';
import { digestOf } from '../problem/suite.ts';

const PROBED = { cases: 300, characters: 2000 };

/** Up to `count` of the items, at even distances. */
export function evenly<T>(items: T[], count: number): T[] {
  const stride = Math.ceil(items.length / count);
  return items.filter((_, at) => at % stride === 0);
}

/** Answers that are close to a right one. A checker may take some of them. */
function near(answer: Json): Json[] {
  if (typeof answer === 'number') return [answer + 1, answer - 1, answer + 1e-7, answer + 1e-3];
  if (typeof answer === 'boolean') return [!answer, Number(answer)];
  if (typeof answer === 'string')
    return [[...answer].reverse().join(''), answer.slice(1), `${answer} `, answer.toUpperCase()];
  if (!Array.isArray(answer) || answer.length === 0) return [null, [0]];
  const [first, ...rest] = answer;
  return [
    [...answer].reverse(),
    rest,
    [...rest, first],
    [...answer, first],
    ...near(first).map((other) => [other, ...rest]),
  ];
}

/** A digest of which answers are taken, among right ones, near ones and those of other cases. */
export async function judgementOf(oracle: Oracle, suite: SuiteCase[]): Promise<string> {
  const short = suite.filter(
    ({ args, expected }) => args.length + expected.length <= PROBED.characters,
  );
  const cases = evenly(short, PROBED.cases);
  const rulings = [];
  for (const [at, item] of cases.entries()) {
    const others = near(JSON.parse(item.expected)).map((answer) => JSON.stringify(answer));
    for (const actual of [item.expected, cases.at(at - 1)!.expected, ...others])
      rulings.push((await oracle.check(item, actual)).kind);
  }
  return digestOf(rulings);
}
