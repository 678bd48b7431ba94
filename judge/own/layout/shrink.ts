/** Inputs that are one step simpler. Some break a condition, and are dropped when they are checked. */
import {
  type Layout,
  lengthOf,
  type Part,
  partsIn,
  type RowsPart,
  type Values,
} from '../../problem/layout/layout.ts';
import { printInput } from '../../problem/layout/print.ts';
import { readInput } from '../../problem/layout/read.ts';
import { smallerInputs } from '../../problem/layout/shrink.ts';
import { endsOf } from '../../problem/layout/tree.ts';
import { namesIn } from './arithmetic.ts';
import type { Plan } from './plan.ts';
import { runOf } from './slots.ts';

/** The layout of these parts alone. It knows their tree, if they have one, so that nodes are merged and not cut. */
function narrowed({ layout, variables }: Plan, parts: Part[]): Layout {
  const tree = [...variables.values()].find((variable) => {
    const run = runOf(variable);
    const isTree =
      run &&
      lengthOf(run).plus === -1 &&
      parts.some((part) => 'name' in part && part.name === run.name);
    return (
      isTree &&
      variable.closes.some(
        (one) =>
          one.kind === 'connected' &&
          (run.kind === 'list' || endsOf(run).every((end) => one.names.includes(end))),
      )
    );
  });
  return { ...layout, parts, tree: tree && runOf(tree)!.name };
}

/** A cut takes an item out of a permutation, and renumbers the rest by position. Their ranks make it one again. */
function withRanks({ variables }: Plan, parts: Part[], values: Values): Values {
  const ranked = { ...values };
  for (const part of parts) {
    if (part.kind !== 'list') continue;
    const { closes, highs } = variables.get(part.name)!;
    const isPermutation =
      closes.some(({ kind }) => kind === 'distinct') && namesIn(...highs).includes(part.last.name!);
    if (!isPermutation) continue;
    const items = values[part.name] as number[];
    const ranks = [...items];
    for (const [rank, at] of [...items.keys()].sort((a, b) => items[a] - items[b]).entries())
      ranks[at] = rank + 1;
    ranked[part.name] = ranks;
  }
  return ranked;
}

function* smallerValues(plan: Plan, parts: Part[], values: Values): Generator<Values> {
  for (const simpler of smallerInputs(narrowed(plan, parts), values))
    yield withRanks(plan, parts, simpler);
}

/** The rows that are the tests, if the layout is `t × (…)` and nothing in them depends on `t`. */
function testsIn({ layout, variables }: Plan): RowsPart | undefined {
  const [count, , tests, ...rest] = layout.parts;
  if (count.kind !== 'one' || tests?.kind !== 'rows' || rest.length > 0) return undefined;
  const named = [
    ...[...variables.values()].flatMap(({ lows, highs }) => namesIn(...lows, ...highs)),
    ...partsIn(tests.parts).map(
      (part) => (part.kind === 'list' || part.kind === 'rows') && lengthOf(part).name,
    ),
  ];
  return named.includes(count.name) ? undefined : tests;
}

/** For an input that keeps to the layout. Once one test is left, it is reduced as a whole input would be. */
export function* smallerTexts(plan: Plan, input: string): Generator<string> {
  const [{ layout }, tests] = [plan, testsIn(plan)];
  const values = readInput(layout, input);
  const rows = (tests ? values[tests.name] : []) as Values[];
  if (rows.length === 1) {
    for (const test of smallerValues(plan, tests!.parts, rows[0]))
      yield printInput(layout, { ...values, [tests!.name]: [test] });
  } else for (const one of smallerValues(plan, layout.parts, values)) yield printInput(layout, one);
}
