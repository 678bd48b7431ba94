/** For problems in which updates to a list are mixed with questions about its ranges. */
import type { Random } from '../../judge/base/random.ts';
import { times } from '../../judge/base/sequences.ts';
import { numeral } from '../../judge/base/text.ts';
import type { Conclusion } from '../../judge/problem/definition.ts';
import { between, layoutOf } from '../../judge/problem/layout/declare.ts';
import { caseOf, type StdioArgs } from '../../judge/problem/layout/definition.ts';
import type { Marks } from '../../judge/problem/shapes/picture.ts';
import { int } from '../../judge/problem/shapes/shape.ts';
import { shortRow } from './excerpts.ts';
import { anyValues, LARGEST, MOST, type Range, showRange } from './value-lists.ts';

export type PointQuery = { tag: '1'; k: number; u: number } | ({ tag: '2' } & Range);

export interface PointUpdates {
  x: number[];
  queries: PointQuery[];
}

export const pointLayout = layoutOf(
  'n q / x[n] / queries: q × (1 k u, or 2 a b)',
  {
    n: int(1, MOST),
    q: int(1, MOST),
    x: int(1, LARGEST),
    k: between(1, 'n'),
    u: int(1, LARGEST),
    a: between(1, 'n'),
    b: between('a', 'n'),
  },
  { answers: { each: 'queries', noun: 'query', tags: ['2'] } },
);

export const set = (k: number, u: number): PointQuery => ({ tag: '1', k, u });
export const ask = (range: Range): PointQuery => ({ tag: '2', ...range });

export const pointCase = (x: number[], queries: PointQuery[]): StdioArgs =>
  caseOf(pointLayout, { x, queries } satisfies PointUpdates);

/** `q` queries on `n` values up to `most`. About half are updates. */
export const mixedQueries = (
  random: Random,
  rangeIn: (random: Random, n: number) => Range,
  n: number,
  q = n,
  most = LARGEST,
): StdioArgs =>
  pointCase(
    anyValues(random, n, most),
    times(q, () =>
      random.chance(0.5) ? set(random.int(1, n), random.int(1, most)) : ask(rangeIn(random, n)),
    ),
  );

/** Answers each question from the items of its range, where the input is small enough. */
export function answerSlowly(
  { x, queries }: PointUpdates,
  answer: (items: number[]) => number,
): number[] | undefined {
  if (x.length * queries.length > 1e6) return undefined;
  const now = [...x];
  return queries.flatMap((query) => {
    if (query.tag === '2') return answer(now.slice(query.a - 1, query.b));
    now[query.k - 1] = query.u;
    return [];
  });
}

/** A question, by its index among the queries, and the list as it then is. */
export interface Asked {
  at: number;
  range: Range;
  now: number[];
}

export function lastAsked({ x, queries }: PointUpdates): Asked | undefined {
  const at = queries.findLastIndex(({ tag }) => tag === '2');
  if (at < 0) return undefined;
  const now = [...x];
  for (const query of queries.slice(0, at)) if (query.tag === '1') now[query.k - 1] = query.u;
  return { at, range: queries[at] as Range, now };
}

export const NOTHING_ASKED: Conclusion = {
  text: 'Every query is an update, so there is nothing to print.',
};

/** The marks go on the input's list, `name`, unless that has changed. It is then drawn again. */
export function concludeAsked(
  { at, range, now }: Asked,
  name: string,
  start: number[],
  found: string,
  marks: Marks,
): Conclusion {
  const covers = `${numeral(at + 1)} covers ${showRange(range)}: ${found}.`;
  if (now.every((value, place) => value === start[place]))
    return { text: `Query ${covers}`, marks: { [name]: marks } };
  const row = shortRow(now, marks);
  return {
    text: `With the updates before it made, query ${covers}`,
    beside: { [`${name} at query ${at + 1}`]: row && { ...row, first: 1 } },
  };
}
