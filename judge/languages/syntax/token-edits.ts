/** Edits of one operator, constant or name. */
import type { Edit } from '../edit.ts';
import { distinct, knownAt, type Outline, renamed, replacing, type Variable } from './outline.ts';
import {
  allOf,
  asBinary,
  closest,
  isList,
  isStatement,
  type Node,
  type Span,
  valuesIn,
} from './tree.ts';

export function* confusedWords({ nodes, dialect }: Outline): Generator<Edit> {
  const rows = dialect.confusions.map((row) => row.split(', '));
  const operators = allOf(nodes, asBinary).map(({ operator }) => operator);
  const words = nodes.filter(
    ({ children, parent, type }) =>
      children.length === 0 && (parent?.type !== 'BinaryExpression' || type === 'VariableName'),
  );
  for (const span of [...operators, ...words]) {
    for (const [rank, row] of rows.filter((one) => one.includes(span.text)).entries()) {
      const kind = /^[a-z]/i.test(span.text) ? 'change-word' : 'change-operator';
      for (const other of row)
        if (other !== span.text) yield replacing(span, other, kind, 1 + 0.6 * rank);
    }
  }
  const fields = distinct(
    nodes.filter(
      ({ type, parent }) => type === 'PropertyName' && parent!.parent!.children[0] !== parent,
    ),
  );
  for (const field of nodes.filter(
    ({ type, text }) =>
      type === 'PropertyName' && text !== 'length' && fields.some((one) => one.text === text),
  )) {
    for (const { text } of fields)
      if (text !== field.text) yield replacing(field, text, 'change-field', 2.8);
  }
}

/** A number with its sign. */
const signed = (node: Node): Node =>
  node.parent!.type === 'UnaryExpression' && node.parent!.text === `-${node.text}`
    ? node.parent!
    : node;

export function* constants({ nodes, dialect }: Outline): Generator<Edit> {
  const kind = 'change-constant';
  const { infinity } = dialect;
  const endless = /^(Infinity|inf|math\.inf|float\(.inf.\)|Number\.MAX_\w+)$/;
  const numbers = nodes
    .filter(({ type, text }) => type === 'Number' || endless.test(text))
    .map(signed);
  const written = distinct(numbers).map(({ text }) => text);
  for (const number of numbers) {
    const value = Number(number.text);
    const near = Number.isFinite(value)
      ? [value + 1, value - 1, -value]
      : [0, -1, number.text.startsWith('-') ? infinity : `-${infinity}`];
    const isAlone = !isList(number.parent!) && !/Member|Subscript|Binary/.test(number.parent!.type);
    const far = [
      0,
      1,
      -1,
      ...(isAlone ? [infinity, `-${infinity}`] : []),
      ...(value > 4 ? [2 * value, 10 * value] : []),
    ];
    const choices: [unknown[], number][] = [
      [near, 1.2],
      [far, 2],
      [written, 3.2],
    ];
    for (const [others, cost] of choices)
      for (const other of others) yield replacing(number, `${other}`, kind, cost);
    if (asBinary(number.parent!)?.operator.text.includes('='))
      yield replacing(number, `'${number.text}'`, kind, 2);
  }

  const strings = nodes.filter(({ type, text }) => type === 'String' && text.length < 40);
  for (const string of strings) {
    const inner = string.text.slice(1, -1);
    if (/^\d$/.test(inner)) yield replacing(string, inner, kind, 1.5);
    const others = [
      ...distinct(strings).map(({ text }) => text),
      ...(/^[01]$/.test(inner) ? [`'${1 - +inner}'`] : []),
    ];
    for (const text of others) yield replacing(string, text, kind, 2);
    const whole = ['abcdefghijklmnopqrstuvwxyz', '0123456789', 'ACGT'].find(
      (all) => inner.length >= all.length * 0.7 && [...inner].every((one) => all.includes(one)),
    );
    if (whole) yield replacing(string, `'${whole}'`, kind, 1);
  }
}

/** A table of moves is nearly always symmetric, so what is missing can be told from what is there. */
export function* moveTables({ nodes }: Outline): Generator<Edit> {
  const kind = 'change-table';
  for (const table of nodes.filter(isList)) {
    const items = valuesIn(table);
    if (items.length < 1 || !items.every(({ text }) => /^[[(]?[-\d, ]+[\])]?$/.test(text)))
      continue;
    const present = items.map(({ text }) => (text.match(/-?\d+/g) ?? []).map(Number));
    const mirrors = present
      .flatMap((move) => [move, move.toReversed()])
      .flatMap(([a, ...rest]) => [
        [a, ...rest],
        [-a, ...rest],
        [a, ...rest.map((b) => -b)],
        [-a, ...rest.map((b) => -b)],
      ]);
    const diagonals =
      present.length === 4 && present[0].length === 2
        ? [
            [1, 1],
            [1, -1],
            [-1, 1],
            [-1, -1],
          ]
        : [];
    const isPresent = new Set(present.map(String));
    const written = (moves: number[][]) => [
      ...new Set(
        moves
          .filter((move) => !isPresent.has(`${move}`))
          .map((move) => items[0].text.replace(/-?\d.*\d|-?\d/, move.join(', '))),
      ),
    ];
    const missing = written(mirrors);
    const last = items.at(-1)!;
    for (const more of [missing, written(diagonals)])
      if (more.length > 0) yield replacing(last, [last.text, ...more].join(', '), kind, 1);
    for (const [at, item] of items.entries()) {
      if (missing.length <= 2) for (const text of missing) yield replacing(item, text, kind, 1.4);
      if (at > 0) yield replacing({ ...item, from: items[at - 1].to }, '', kind, 2.4);
    }
  }
}

/** Names that were declared together or look alike are the ones that people mix up. */
export function likeness(a: Variable, b: Variable): number {
  const [first, second] = [a.name.toLowerCase(), b.name.toLowerCase()];
  const areSiblings = a.node.parent === b.node.parent || Math.abs(a.node.line - b.node.line) <= 1;
  const lookAlike =
    first.endsWith(second) ||
    second.endsWith(first) ||
    first.startsWith(second) ||
    second.startsWith(first);
  return (areSiblings ? 0.7 : 0) + (lookAlike ? 0.9 : 0) - (a.role === b.role ? 0 : 1.2);
}

export function* otherVariables(outline: Outline): Generator<Edit> {
  const kind = 'change-variable';
  for (const use of outline.nodes.filter(({ type }) => type === 'VariableName')) {
    const known = knownAt(outline, use.from);
    const own = known.find(({ name }) => name === use.text);
    if (!own || /ParamList|Definition/.test(use.parent!.type)) continue;
    const statement = closest(use, isStatement);
    for (const other of known) {
      if (other === own || (other.role === 'function') !== (own.role === 'function')) continue;
      const cost = 2.9 - likeness(own, other) - (other.isRead ? 0 : 1);
      yield replacing(use, other.name, kind, cost);
      if (cost > 2.3 || !statement || statement.text.includes('\n')) continue;
      yield* throughout(statement, own.name, other.name, cost + 0.4);
    }
  }
}

function* throughout(statement: Span, name: string, other: string, cost: number): Generator<Edit> {
  const changed = renamed(statement.text, { [name]: other });
  const swapped = renamed(statement.text, { [name]: other, [other]: name });
  yield replacing(statement, changed, 'change-variable', cost);
  if (swapped !== changed) yield replacing(statement, swapped, 'swap-variables', cost);
}

export function* swaps({ nodes }: Outline): Generator<Edit> {
  const swap = (a: Node, b: Node, cost: number): Edit => ({
    splices: [
      { from: a.from, to: a.to, text: b.text },
      { from: b.from, to: b.to, text: a.text },
    ],
    lines: [a.line],
    kind: 'swap-values',
    cost,
  });
  for (const node of nodes) {
    const values = valuesIn(node);
    const isSequence =
      isList(node) ||
      /^(ArgList|ParamList|ReturnStatement|ConditionalExpression|AssignStatement|ForStatement)$/.test(
        node.type,
      );
    if (isSequence && values.length <= 5) {
      for (const [at, a] of values.entries())
        for (const b of values.slice(at + 1)) yield swap(a, b, b === values[at + 1] ? 1.6 : 2.3);
    }
    const binary = asBinary(node);
    if (binary && /^(-|\/+|%|<<|\+)$/.test(binary.operator.text))
      yield swap(binary.left, binary.right, binary.operator.text === '+' ? 3.5 : 1.8);
  }
}
