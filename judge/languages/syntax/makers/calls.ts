/** Edits of what is called, what it is given, and what becomes of its result. */
import type { Edit } from '../../edit.ts';
import { COSTS } from '../costs.ts';
import { type Outline, replacing } from '../outline.ts';
import { binariesIn, callsIn, descendants, indexingsIn, type Node, valuesIn } from '../tree.ts';

const isSum = (node?: Node): boolean => /^[-+]$/.test(node?.binary?.operator.text ?? '');

/** `f(a - 1)` for `f(a) - 1`, and `a[i] + 1` for `a[i + 1]`. */
function* movedBrackets({ nodes, source }: Outline): Generator<Edit> {
  const lastIn = ({ call, indexing }: Node) => indexing?.index ?? call?.args.at(-1);
  const closed = [...callsIn(nodes), ...indexingsIn(nodes)].map(({ node }) => node);
  const { earlier, later } = COSTS.movedBracket;
  for (const node of closed) {
    const inner = lastIn(node);
    if (!inner || !isSum(inner)) continue;
    const { to } = inner.binary!.left;
    const text = source.slice(node.from, to) + node.text.at(-1) + source.slice(to, inner.to);
    yield replacing(node, text, 'move-bracket', earlier);
  }
  for (const { node, left, right } of binariesIn(nodes)) {
    if (!isSum(node) || !right.is.number || !lastIn(left)) continue;
    const text = left.text.slice(0, -1) + source.slice(left.to, node.to) + left.text.at(-1);
    yield replacing(node, text, 'move-bracket', later);
  }
}

/** `stack.pop` for `stack.pop()`. */
function* uncalled({ nodes, words }: Outline): Generator<Edit> {
  for (const { is, text, parent } of nodes) {
    if (!is.field || !words.calls.removal.test(text) || parent!.parent!.call?.name === text)
      continue;
    yield replacing(parent!, `${parent!.text}()`, 'add-call', COSTS.call.unmade);
  }
}

/** A recursive call hands a parameter on as it is. */
function* handedOn({ grammar, functions, spend }: Outline): Generator<Edit> {
  for (const fn of functions) {
    spend(fn.size);
    const [name, parameters] = [grammar.nameOf(fn), grammar.paramsOf(fn)];
    const calls = callsIn(descendants(fn)).filter(
      (call) => call.name === name && call.args.length === parameters.length,
    );
    for (const [at, text] of parameters.length > 1 ? parameters.entries() : []) {
      const args = calls.map((call) => call.args[at]).filter((arg) => arg.text !== text);
      if (args.length < 2 || args.some((arg) => arg.text !== args[0].text)) continue;
      yield {
        kind: 'change-value',
        splices: args.map(({ from, to }) => ({ from, to, text })),
        lines: args.map(({ line }) => line),
        places: args.length,
        cost: COSTS.call.handedOn,
      };
    }
  }
}

/** A search that returns what its first try gives, and so makes no other. */
function* firstTries({ nodes, write, words }: Outline): Generator<Edit> {
  for (const statement of nodes.filter(({ is }) => is.return)) {
    const [value] = valuesIn(statement);
    const isLast = statement.parent!.parent?.is.function;
    if (!value?.call || isLast || words.calls.pure.test(value.call.name)) continue;
    const span = { ...statement, to: value.to };
    for (const truth of [true, false]) {
      const test = truth ? value.text : write.not + value.text;
      const text = write.guard(test, `return ${write.literal(truth)}`);
      yield replacing(span, text, 'change-statement', COSTS.call.triedOnce);
    }
  }
}

export function* callingEdits(outline: Outline): Generator<Edit> {
  for (const make of [uncalled, movedBrackets, firstTries, handedOn]) yield* make(outline);
}
