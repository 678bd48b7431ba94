/** Tells which query or test a line of an answer is for. A user's layout does not say, so the lines are counted. */
import { Refusal } from '../../base/fault.ts';
import { clip, numeral } from '../../base/text.ts';
import {
  type Layout,
  lengthOf,
  type ListPart,
  type Part,
  type RowsPart,
  TAG,
  type Token,
  type Values,
} from '../../problem/layout/layout.ts';
import { readInput } from '../../problem/layout/read.ts';

/** Such as `query 2 (a = 1, b = 5) of test 3`, for the token of `answer` that starts at `offset`. */
export type AskedAt = (input: string, answer: string, offset: number) => string | undefined;

interface Described {
  statement: string;
  examples: { input: string; output: string }[];
}

/** A way in which an output may go with an input: for each of its lines, what that is for. */
type Reading = (values: Values) => (() => string)[];

type Run = ListPart | RowsPart;

/** Every subset of the kinds of query is tried. */
const MOST_TAGS = 5;

const lineCountOf = (text: string): number => text.match(/\S.*/g)?.length ?? 0;

function lastRunOf(parts: Part[]): Run | undefined {
  const last = parts.findLast(({ kind }) => kind !== 'break');
  return last?.kind === 'rows' || last?.kind === 'list' ? last : undefined;
}

const isCountedBy = (run: Run, name: string): boolean => lengthOf(run).name?.toLowerCase() === name;

function showValues(run: Run, item: Values | Token): string {
  const entries = typeof item === 'object' ? Object.entries(item) : [[run.name, item]];
  const named = entries.filter(([name]) => name !== TAG);
  if (named.length === 0 || named.some(([, value]) => Array.isArray(value))) return '';
  return ` (${named.map(([name, value]) => `${name} = ${clip(String(value), 24)}`).join(', ')})`;
}

/** Of queries of several kinds, only some may be answered. */
function readingsOfRun(run: Run, noun: string): Reading[] {
  const first = run.kind === 'rows' ? run.parts[0] : undefined;
  const tags = first?.kind === 'tagged' ? Object.keys(first.options) : [];
  const unanswered = tags
    .slice(0, MOST_TAGS)
    .reduce<string[][]>((sets, tag) => [...sets, ...sets.map((set) => [...set, tag])], [[]]);
  return unanswered.map(
    (silent) => (values) =>
      (values[run.name] as (Values | Token)[]).flatMap((item, at) =>
        typeof item === 'object' && silent.includes(item[TAG] as string)
          ? []
          : () => `${noun} ${numeral(at + 1)}${showValues(run, item)}`,
      ),
  );
}

/** As many lines as rows is not enough: they may be the rows in another order. */
function readingsOf({ parts }: Layout, statement: string): Reading[] {
  const isQueries = (run: Run) =>
    isCountedBy(run, 'q') ||
    (run.kind === 'rows' && !lastRunOf(run.parts) && /\beach query\b/i.test(statement));
  const outer = lastRunOf(parts);
  if (!outer) return [];
  const isTests = isCountedBy(outer, 't') || /\beach test ?case\b/i.test(statement);
  if (!isTests) return isQueries(outer) ? readingsOfRun(outer, 'query') : [];
  if (outer.kind !== 'rows') return [];
  const inner = lastRunOf(outer.parts);
  const within = inner && isQueries(inner) ? readingsOfRun(inner, 'query') : [];
  return [
    ...readingsOfRun(outer, 'test'),
    ...within.map(
      (reading): Reading =>
        (values) =>
          (values[outer.name] as Values[]).flatMap((test, at) =>
            reading(test).map((query) => () => `${query()} of test ${numeral(at + 1)}`),
          ),
    ),
  ];
}

/** The examples must fit the layout. It is silent unless all the readings that fit them, and the case, agree. */
export function askedIn(layout: Layout, { statement, examples }: Described): AskedAt {
  let readings: Reading[] | undefined;
  const fitting = () =>
    readingsOf(layout, statement).filter((reading) =>
      examples.every(
        ({ input, output }) => reading(readInput(layout, input)).length === lineCountOf(output),
      ),
    );
  return (input, answer, offset) => {
    readings ??= fitting();
    if (readings.length === 0) return undefined;
    try {
      const values = readInput(layout, input);
      const line = lineCountOf(answer.slice(0, offset + 1)) - 1;
      const [first, ...others] = readings
        .map((reading) => reading(values))
        .filter(({ length }) => length === lineCountOf(answer))
        .map((lines) => lines[line]());
      return others.every((other) => other === first) ? first : undefined;
    } catch (error) {
      // A case of the user's own may depart from the layout.
      if (!(error instanceof Refusal)) throw error;
    }
  };
}
