/** What the languages share in giving a recursive function a memo. */
import type { Edit, Splice } from '../../edit.ts';
import { hasOwnLines, indentAt, putBeside } from '../gaps.ts';
import { insertion } from '../layout.ts';
import { type Parsed, within } from '../parsed.ts';
import {
  closest,
  covers,
  functionAround,
  isBare,
  isMember,
  type Node,
  sibling,
  valuesIn,
} from '../tree.ts';
import {
  bodyOf,
  type Callee,
  hasResult,
  movingParams,
  recursionsOf,
  returnsOf,
  tellingParams,
} from './recursion.ts';
import { cure, replaced } from './speed.ts';
import { bindingOf, isSetIn, loopsAround, statementAround } from './uses.ts';

export interface Plan extends Callee {
  /** The parameters by which a result is found. */
  key: string[];
  /** All starts use one memo. Otherwise each has its own. */
  isShared: boolean;
  /** The statements before which a memo that outlives them must be emptied. */
  resets: Node[];
}

/** Where one result is kept. A value between `open` and `close` is stored there. */
export interface Cell {
  read: string;
  open: string;
  close: string;
  /** Storing gives the value. */
  isValue?: boolean;
}

export interface Memos {
  /** The ways to write a plan, likeliest first. */
  write(parsed: Parsed, plan: Plan): Iterable<Edit>;
  /** The cell that an expression of the program's own reads. */
  cellOf(read: Node): Cell | undefined;
  /** The test of whether that cell has been filled, where its truth is not enough. */
  isFilled?(read: string): string;
}

export const memoCure = ({ calls, name }: Callee, splices: Splice[]): Edit =>
  cure(
    'add-memo',
    splices,
    calls.map(({ node }) => node),
    'repeated-call',
    name,
  );

/** A base case comes before any recursive call, and is not worth storing. */
export function costlyReturns(parsed: Parsed, { fn, calls: [{ node }] }: Callee): Node[] {
  const { from } = loopsAround(node).at(-1) ?? node;
  return returnsOf(parsed, fn).filter(({ to }) => to > from);
}

/** Makes a `return` store its value. That stays in place, so other splices may go into it. */
export function storing(parsed: Parsed, statement: Node, cell: Cell): Splice[] {
  const values = valuesIn(statement);
  const [first, last] = [values[0], values.at(-1)!];
  if (cell.isValue) return [insertion(first.from, cell.open)];
  const joint =
    hasOwnLines(parsed, statement) && !isBare(statement)
      ? `${parsed.layout.ended('', true)}\n${indentAt(parsed.source, statement.from)}`
      : '; ';
  const [open, close] = isBare(statement) ? ['{ ', ' }'] : ['', ''];
  const result = first === last && first.children.length === 0 ? first.text : cell.read;
  return [
    replaced({ from: statement.from, to: first.from }, open + cell.open),
    insertion(last.to, `${cell.close}${joint}return ${result}`),
    insertion(statement.to, close),
  ];
}

/** Puts statements at the top of a function, below any string that describes it. */
export function atTop(parsed: Parsed, fn: Node, statements: string[]): Splice[] {
  const members = bodyOf(fn)!.children.filter(isMember);
  const first = members.find(({ is, children }) => !(is.effect && children[0].is.string))!;
  return statements.flatMap(putBeside(parsed, first, 'before'));
}

/** Puts a statement before another, and before the comment that belongs to that one. */
export function above(parsed: Parsed, node: Node, statement: string): Splice[] {
  const before = parsed.source.slice(0, node.from).trimEnd();
  const from = before.endsWith('*/') ? before.lastIndexOf('/*') : node.from;
  return putBeside(parsed, { ...node, from }, 'before')(statement);
}

export const isNested = (fn: Node): boolean => !!functionAround(fn.parent!);

const FIELD = /\b(this|self)(\.|->)\w+\b(?!\()/;

/** The variables from outside that it reads, but for those that are named as constants. */
function outsideNames(parsed: Parsed, fn: Node): string[] {
  const read = within(parsed, fn).filter(
    ({ is, text, parent }) => is.variable && !parent!.is.call && /[a-z]/.test(text),
  );
  return [...new Map(read.map((use) => [use.text, use]))].flatMap(([name, use]) => {
    const bound = bindingOf(parsed, use);
    return bound && !covers(fn, bound.name.from) ? name : [];
  });
}

/** One memo serves all starts where it safely can. It never keeps a result that depends on an earlier case. */
function plansOf(parsed: Parsed, callee: Callee): Plan[] {
  const { fn, params, starts } = callee;
  const [moving, telling] = [movingParams(parsed, callee), tellingParams(parsed, callee)];
  if (moving.length === 0) return [];
  const statements = starts.flatMap(({ node }) => statementAround(node) ?? []);
  const own: Plan = { ...callee, key: moving, isShared: false, resets: [...new Set(statements)] };
  const shared: Plan = { ...callee, key: telling, isShared: true, resets: [] };
  const outside = outsideNames(parsed, fn);
  const loops = starts.flatMap(({ node }) => loopsAround(node));
  // As when one input holds several tests.
  if (loops.some((loop) => outside.some((name) => isSetIn(parsed, loop, name)))) return [own];
  const isSelfContained =
    telling.length === params.length && outside.length === 0 && !FIELD.test(fn.text);
  const isLasting = isNested(fn) || isSelfContained;
  const isRestarted = starts.length > 1 || loops.length > 0;
  if (!isRestarted) return [isLasting ? shared : own];
  if (!isLasting && statements.length > 0)
    shared.resets = [loopsAround(statements[0]).at(-1) ?? statements[0]];
  return telling.length > moving.length ? [own, shared] : [shared, own];
}

/** A memo that the program has, and does not use to the full. */
function* completions(parsed: Parsed, memos: Memos, callee: Callee): Generator<Edit> {
  const { fn, name, calls } = callee;
  const at = calls.map(({ node }) => node);
  for (const exit of returnsOf(parsed, fn).filter(({ to }) => to < at[0].from)) {
    const [read] = valuesIn(exit);
    const [cell, table] = [memos.cellOf(read), /^[\w$.]+?(?=\[|\.get\()/.exec(read.text)?.[0]];
    const [test] = parsed.grammar.testsOf(closest(exit, ({ is }) => is.control) ?? exit);
    if (!cell || !table || (test && !test.text.includes(table))) continue;
    const usesTable = (node?: Node) =>
      !node?.is.control &&
      ['[', '.set(', '.get('].some((sign) => node?.text.includes(table + sign));
    const unstored = costlyReturns(parsed, callee).filter(
      (one) => !usesTable(one) && !usesTable(sibling(one, -1)),
    );
    const stores = unstored.flatMap((one) => storing(parsed, one, cell));
    if (stores.length > 0) yield cure('fill-memo', stores, at, 'unfilled-memo', name, table);
    if (memos.isFilled && test?.text === read.text) {
      const splices = [replaced(test, memos.isFilled(read.text)), ...stores];
      yield cure('change-condition', splices, at, 'falsy-memo', read.text);
    }
  }
}

export function* memoEdits(parsed: Parsed, memos: Memos): Generator<Edit> {
  for (const callee of recursionsOf(parsed).filter(({ fn }) => hasResult(parsed, fn))) {
    yield* completions(parsed, memos, callee);
    for (const plan of plansOf(parsed, callee)) yield* memos.write(parsed, plan);
  }
}

/** Adds one more item before the closing bracket of a call or a list of parameters. */
export function appended(list: Node, text: string): Splice {
  const last = list.text.slice(0, -1).trimEnd();
  return insertion(list.from + last.length, last.endsWith(',') ? ` ${text}` : `, ${text}`);
}
