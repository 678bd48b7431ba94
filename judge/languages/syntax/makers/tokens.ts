/** Edits of one operator, word or name, and of the order of two values. */
import type { Edit } from '../../edit.ts';
import { COSTS } from '../costs.ts';
import { knownAt, type Outline, renamed, replacing } from '../outline.ts';
import { distinct, likeness } from '../phrases/phrase.ts';
import { binariesIn, callsIn, closest, type Node, type Span, valuesIn } from '../tree.ts';
import { areOfAKind } from '../variables.ts';

const MOST_SWAPPED = 5;

export function* confusedWords({ nodes, words }: Outline): Generator<Edit> {
  const rows = words.confusions.map((row) => row.split(', '));
  const operators = binariesIn(nodes).map(({ operator }) => operator);
  const leaves = nodes.filter(
    ({ children, parent, is }) => children.length === 0 && (!parent?.is.binary || is.value),
  );
  for (const span of [...operators, ...leaves]) {
    for (const [rank, row] of rows.filter((one) => one.includes(span.text)).entries()) {
      const kind = /^[a-z]/i.test(span.text) ? 'change-word' : 'change-operator';
      for (const other of row)
        if (other !== span.text)
          yield replacing(span, other, kind, COSTS.word.base + COSTS.word.perRow * rank);
    }
  }
  const named = nodes.filter(({ is }) => is.field);
  const fields = distinct(named.filter(({ parent }) => parent!.parent!.children[0] !== parent));
  for (const field of named) {
    if (words.builtInFields.includes(field.text) || !fields.some(({ text }) => text === field.text))
      continue;
    for (const { text } of fields)
      if (text !== field.text) yield replacing(field, text, 'change-field', COSTS.field);
  }
}

/** A call of one of the program's own methods, for another that takes as many arguments. */
export function* otherMethods({ nodes, functions, grammar, spend }: Outline): Generator<Edit> {
  const { base, ifThroughout } = COSTS.method;
  const methods = functions.map((fn) => ({
    name: grammar.nameOf(fn),
    count: grammar.paramsOf(fn).length,
  }));
  for (const { node, name, receiver, args } of callsIn(nodes)) {
    spend(methods.length);
    if (!receiver || !methods.some((one) => one.name === name)) continue;
    const statement = closest(node, ({ is }) => is.statement);
    const own = `${receiver.text}.${name}(`;
    for (const other of methods) {
      if (!other.name || other.name === name || other.count !== args.length) continue;
      const call = `${receiver.text}.${other.name}(`;
      yield replacing(
        node,
        node.text.replace(own, () => call),
        'change-method',
        base,
      );
      if (statement?.text.includes('\n') !== false) continue;
      const text = statement.text.replaceAll(own, () => call);
      yield replacing(statement, text, 'change-method', base + ifThroughout);
    }
  }
}

export function* otherVariables(outline: Outline): Generator<Edit> {
  const { base, offUnread, upTo, ifThroughout } = COSTS.variable;
  for (const use of outline.nodes.filter(({ is }) => is.variable)) {
    const known = knownAt(outline, use.from);
    const own = known.find(({ name }) => name === use.text);
    if (!own || use.parent!.is.header) continue;
    const statement = closest(use, ({ is }) => is.statement);
    for (const other of known) {
      if (other === own || (other.role === 'function') !== (own.role === 'function')) continue;
      if (!areOfAKind(own, other)) continue;
      const cost = base - likeness(own, other) - (other.isRead ? 0 : offUnread);
      yield replacing(use, other.name, 'change-variable', cost);
      if (cost > upTo || !statement || statement.text.includes('\n')) continue;
      yield* throughout(statement, own.name, other.name, cost + ifThroughout);
    }
  }
}

function* throughout(statement: Span, name: string, other: string, cost: number): Generator<Edit> {
  const changed = renamed(statement.text, { [name]: other });
  const swapped = renamed(statement.text, { [name]: other, [other]: name });
  yield replacing(statement, changed, 'change-variable', cost);
  if (swapped !== changed) yield replacing(statement, swapped, 'swap-variables', cost);
}

const swap = (a: Node, b: Node, cost: number): Edit => ({
  splices: [
    { from: a.from, to: a.to, text: b.text },
    { from: b.from, to: b.to, text: a.text },
  ],
  lines: [a.line],
  kind: 'swap-values',
  cost,
});

export function* swaps({ nodes }: Outline): Generator<Edit> {
  const { neighbours, apart, operands, addends } = COSTS.swap;
  for (const node of nodes) {
    const { is, binary } = node;
    const values = valuesIn(node);
    if ((is.list || is.sequence) && values.length <= MOST_SWAPPED) {
      for (const [at, a] of values.entries())
        for (const b of values.slice(at + 1))
          yield swap(a, b, b === values[at + 1] ? neighbours : apart);
    }
    if (binary && /^(-|\/+|%|<<|\+)$/.test(binary.operator.text))
      yield swap(binary.left, binary.right, binary.operator.text === '+' ? addends : operands);
  }
}
