/** Code that plainly does not do what it was written for. */
import type { Inert } from '../edit.ts';
import { statementsOf } from './gaps.ts';
import { type Parsed, within } from './parsed.ts';
import { closest, covers, functionAround, type Node, valuesIn } from './tree.ts';
import { type Variable, variablesOf } from './variables.ts';

/** What a starter returns. */
export const isEmpty = ({ text }: Node): boolean =>
  /^(\[\s*\]|\{\s*\}|""|''|null|nullptr|None)$/.test(text);

function isFilledAt({ words }: Parsed, use: Node): boolean {
  const statement = closest(use, ({ is }) => is.statement);
  if (!statement?.is.simple || statement.from !== use.from) return false;
  const { assignment, call } = statement.assignment ? statement : statement.children[0];
  return assignment ? assignment.target !== use : words.calls.addition.test(call?.name ?? '');
}

/** Items are put in it, and nothing but a print looks at them. */
export function isOnlyFilled(parsed: Parsed, { node, name, scope }: Variable): boolean {
  if (!closest(node, ({ is }) => is.binding)) return false;
  const uses = within(parsed, scope).filter(
    (use) => use.is.name && use.text === name && use !== node,
  );
  const isPrinted = (use: Node) => {
    const statement = closest(use, ({ is }) => is.statement);
    return statement?.is.effect && parsed.words.signs.printing.test(statement.text.split('(')[0]);
  };
  const others = uses.filter((use) => !isPrinted(use));
  return others.length > 0 && others.every((use) => isFilledAt(parsed, use));
}

const comparisons = (parsed: Parsed): Inert[] =>
  statementsOf(parsed)
    .filter(
      ({ is, children }) => is.effect && /^===?$/.test(`${children[0]?.binary?.operator.text}`),
    )
    .map(({ line, children }) => ({ kind: 'comparison', line, code: children[0].text }));

function unreturned(parsed: Parsed): Inert[] {
  const { main } = parsed;
  const body = main?.children.find(({ is }) => is.block);
  const last = body?.children.findLast(({ is }) => is.statement);
  const [value] = last?.is.return ? valuesIn(last) : [];
  if (!value || !isEmpty(value)) return [];
  return variablesOf(parsed, within(parsed, main!), new Set())
    .filter((one) => functionAround(one.node) === main && isOnlyFilled(parsed, one))
    .map(({ name }) => ({ kind: 'unreturned', line: value.line, code: name }));
}

/** The program's own outermost loops. One that is deeper may well be needed only by larger cases. */
const mainLoops = (parsed: Parsed): Inert[] =>
  statementsOf(parsed).flatMap((loop): Inert | [] => {
    if (!loop.is.loop || functionAround(loop) !== parsed.main) return [];
    if (closest(loop.parent, ({ is }) => is.control)) return [];
    const body = loop.children.find(({ is }) => is.block);
    const first = body?.children.find(({ is }) => is.statement);
    return first && first.line > loop.line
      ? { kind: 'loop', line: loop.line, bodyLine: first.line }
      : [];
  });

export const inertIn = (parsed: Parsed): Inert[] => [
  ...comparisons(parsed),
  ...unreturned(parsed),
  ...mainLoops(parsed),
];

/** The line is within an `if`, and not merely below one that returns. */
export function isInBranch(parsed: Parsed, line: number): boolean {
  const statements = statementsOf(parsed);
  const own = statements.find((one) => one.line === line);
  return statements.some(
    (one) => own && one !== own && one.is.control && !one.is.loop && covers(one, own.from),
  );
}
