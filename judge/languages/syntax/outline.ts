/** The names, conditions and places of an excerpt, from which edits are put together. */
import type { Edit, EditKind } from '../edit.ts';
import { type Parsed, within } from './parsed.ts';
import { closest, covers, functionAround, type Node, type Span, valuesIn } from './tree.ts';
import { type Variable, variablesOf } from './variables.ts';

/** Its `nodes` are those of one excerpt, which is the whole of a small program. */
export interface Outline extends Parsed {
  /** The excerpt's own. */
  text: string;
  variables: Variable[];
  names: Set<string>;
  /** Those in the excerpt and those around it, outermost first. */
  functions: Node[];
  /** The tests of `if`, `while`, `for` and conditional expressions. */
  conditions: Node[];
  /** Counts steps of work, and throws when too many have been taken. Whatever is not linear calls it. */
  spend(steps: number): void;
}

export type Maker = (outline: Outline) => Iterable<Edit>;

export function outlineOf(parsed: Parsed, excerpt: Node[], spend: Outline['spend']): Outline {
  const { testsOf } = parsed.grammar;
  const nodes = excerpt.flatMap((piece) => within(parsed, piece));
  const around = new Set<Node>();
  for (const piece of excerpt)
    for (let node = piece.parent; node && !around.has(node); node = node.parent) around.add(node);
  const variables = variablesOf(parsed, nodes, around);
  const tests = [...around].flatMap(testsOf).filter((test) => nodes.includes(test));
  return {
    ...parsed,
    nodes,
    text: excerpt.map(({ text }) => text).join('\n'),
    variables,
    names: new Set(variables.map(({ name }) => name)),
    functions: [...around, ...nodes]
      .filter(({ is }) => is.function)
      .sort((a, b) => a.order - b.order),
    conditions: [...tests, ...nodes.flatMap(testsOf)],
    spend,
  };
}

/** The parts of a condition that `and` and `or` join. */
export function clausesOf({ source, grammar, words }: Outline, condition: Node): Span[] {
  const joints: Span[] = [];
  (function find(node: Node): void {
    const inner = grammar.jointsUnder?.(node);
    if (inner) find(inner);
    if (!node.binary || !words.joints.includes(node.binary.operator.text)) return;
    find(node.binary.left);
    joints.push(node.binary.operator);
    find(node.binary.right);
  })(condition);
  return [...joints, { from: condition.to }].map((joint, at) => {
    const start = joints[at - 1]?.to ?? condition.from;
    const raw = source.slice(start, joint.from);
    const from = start + raw.length - raw.trimStart().length;
    const line = condition.line + source.slice(condition.from, from).split('\n').length - 1;
    return { from, to: from + raw.trim().length, text: raw.trim(), line };
  });
}

/** The variables that have a value at a place, one for each name. */
export function knownAt({ grammar, variables, functions, spend }: Outline, at: number): Variable[] {
  spend(functions.length + 5 * variables.length);
  const innermost = functions.findLast(({ from, to }) => from < at && at < to);
  const known = variables.filter(({ node, scope, role }) => {
    if (!covers(scope, at)) return false;
    const binder = closest(node, ({ is }) => is.binding);
    const isSibling =
      binder?.is.declaration &&
      node.to < at &&
      /,/.test(binder.text.slice(node.to - binder.from, at - binder.from));
    const readyAt = binder && covers(scope, binder.from) && !isSibling ? binder.to : node.to;
    const isHoisted = grammar.types?.areHoistedIn(scope) ?? true;
    return (
      (role === 'function' && (isHoisted || node.to <= at)) ||
      scope.is.comprehension ||
      readyAt <= at ||
      // An inner function may run after the variables below it have been set.
      (isHoisted && innermost !== undefined && innermost.order > scope.order)
    );
  });
  return [...new Map(known.map((variable) => [variable.name, variable])).values()];
}

const WORDS = /(?<![\w$.'"]|[^-]->)[a-z_$][\w$]*/gi;

/** The program's own variables that a text names. */
export function namesIn({ names, spend }: Outline, text: string): string[] {
  spend(5 + text.length / 4);
  return [...new Set(text.match(WORDS))].filter((word) => names.has(word));
}

export const renamed = (text: string, to: Record<string, string>): string =>
  text.replace(WORDS, (word) => (Object.hasOwn(to, word) ? to[word] : word));

export const replacing = (span: Span, text: string, kind: EditKind, cost: number): Edit => ({
  splices: [{ from: span.from, to: span.to, text }],
  lines: [span.line],
  kind,
  cost,
});

export const returnedValues = ({ nodes }: Outline, within?: Node): Node[] =>
  nodes
    .filter((node) => node.is.return && functionAround(node) === within)
    .flatMap((node) => valuesIn(node).slice(0, 1));
