/** JavaScript's traps. None is reported unless avoiding it makes the failing case pass. */
import type { Edit } from '../../edit.ts';
import { gapsOf } from '../../syntax/gaps.ts';
import {
  falsyLookups,
  gluedKeys,
  type Gluing,
  overwrittenValues,
  type TrapEdit,
  trapEdit,
} from '../../syntax/makers/traps.ts';
import type { Maker, Outline } from '../../syntax/outline.ts';
import {
  assignmentsIn,
  binariesIn,
  type Call,
  callsIn,
  closest,
  descendants,
  type Node,
  sibling,
  tight,
  unwrapped,
  valuesIn,
} from '../../syntax/tree.ts';
import type { trapWords } from './trap-words.ts';

const trap: TrapEdit<keyof typeof trapWords> = trapEdit;

const gluing: Gluing = {
  separated({ type, is, text }) {
    if (type === 'TemplateString' && text.includes('}${')) return text.replaceAll('}${', '},${');
    return is.call && /\.join\((''|"")\)$/.test(text) ? text.replace(/''|""/, "','") : undefined;
  },
  conversion: /^String\(|\.toString\(\)$/,
};

function* ownTraps(outline: Outline): Generator<Edit> {
  for (const find of [sharedRows, sorts, listsAsKeys, lengthsOfNumbers]) yield* find(outline);
  yield* gluedKeys(outline, gluing);
  for (const find of [keysAsText, missingCounts, growingQueue, arithmetic, narrowArrays])
    yield* find(outline);
}

export const traps: Maker[] = [ownTraps, falsyLookups, overwrittenValues];

const callsOf = ({ nodes }: Outline, names: RegExp): Call[] =>
  callsIn(nodes).filter(({ name }) => names.test(name));

function* sharedRows(outline: Outline): Generator<Edit> {
  for (const {
    node,
    receiver,
    args: [item],
  } of callsOf(outline, /^fill$/)) {
    if (!receiver || !item || !/^(Array|Object|New|Call)Expression$/.test(item.type)) continue;
    const fresh = item.type === 'ObjectExpression' ? `(${item.text})` : item.text;
    yield trap([node], [`Array.from(${receiver.text}, () => ${fresh})`], 'shared-rows', item);
  }
}

function* sorts(outline: Outline): Generator<Edit> {
  for (const {
    node,
    args: [comparator],
  } of callsOf(outline, /^(sort|toSorted)$/)) {
    const list = node.children.at(-1)!;
    if (!comparator) {
      for (const order of ['a - b', 'a[0] - b[0]'])
        yield trap([list], [`((a, b) => ${order})`], 'text-sort');
    }
  }
  const comparators = callsOf(outline, /^(sort|toSorted|\w*(Queue|Heap)(<.*)?)$/).flatMap(
    ({ args }) => args.slice(0, 1),
  );
  for (const { node, left, operator, right } of binariesIn(comparators.flatMap(descendants))) {
    if (
      !/^[<>]/.test(operator.text) ||
      !/^(ArrowFunction|ReturnStatement)$/.test(node.parent!.type)
    )
      continue;
    for (const [a, b] of [
      [left, right],
      [right, left],
    ]) {
      yield trap([node], [`${a.text} - ${tight(b)}`], 'boolean-comparator', node);
    }
  }
}

function* listsAsKeys(outline: Outline): Generator<Edit> {
  const isListed = (key?: Node) =>
    key &&
    (key.is.list ||
      outline.nodes.some(
        ({ type, text }) => type === 'VariableDeclaration' && text.includes(` ${key.text} = [`),
      ));
  const uses = callsOf(outline, /^(has|add|get|set|delete)$/).filter(
    ({ receiver, args }) => receiver && args.length > 0,
  );
  for (const name of new Set(
    uses.filter(({ args }) => isListed(args[0])).map(({ receiver }) => receiver!.text),
  )) {
    const keys = uses.filter(({ receiver }) => receiver!.text === name).map(({ args }) => args[0]);
    const made = callsOf(outline, /^Set/).find(({ node }) =>
      node.parent!.text.includes(`${name} = ${node.text}`),
    )?.args[0];
    const texts = [
      ...keys.map(({ text }) => `String(${text})`),
      ...(made ? [`${made.text}.map(String)`] : []),
    ];
    yield trap([...keys, ...(made ? [made] : [])], texts, 'list-as-key', { text: name });
  }
}

/** All go together, since each may hide the next. */
function* lengthsOfNumbers({ nodes, variables }: Outline): Generator<Edit> {
  const assigned = new Set(assignmentsIn(nodes).map(({ target }) => target.text));
  const isNumber = (node: Node) => {
    const first = sibling(node, 1)?.text === '=' ? sibling(node, 2) : undefined;
    return first?.is.number || (first?.is.access && /\.(length|size)$/.test(first.text));
  };
  const others = new Set(variables.filter(({ node }) => !isNumber(node)).map(({ name }) => name));
  const lengths = new Set(
    variables
      .filter(
        ({ name, node }) => !others.has(name) && !assigned.has(name) && !node.parent!.is.params,
      )
      .map(({ name }) => `${name}.length`),
  );
  const uses = nodes.filter(({ is, text }) => is.access && lengths.has(text));
  const names = uses.map(({ children }) => children[0].text);
  if (uses.length > 0) yield trap(uses, names, 'length-of-number', uses[0], { text: names[0] });
}

function* keysAsText({ nodes }: Outline): Generator<Edit> {
  for (const spec of nodes.filter(({ type }) => type === 'ForInSpec')) {
    const [word, over] = spec.children.slice(-3);
    const span = { ...word, to: over.to };
    yield trap([span], [`of ${over.text}`], 'keys-for-items');
    yield trap([span], [`of Object.keys(${over.text}).map(Number)`], 'keys-as-text');
  }
}

/** All counts must start from 0 together, since they are compared. */
function* missingCounts({ nodes, text: whole }: Outline): Generator<Edit> {
  const isEmptyAtFirst = (table?: Node) =>
    [' = {}', ' = new Map'].some((start) => whole.includes(`${table?.text}${start}`));
  const isCount = ({ indexing, call }: Node) =>
    isEmptyAtFirst(indexing?.list ?? (call?.name === 'get' ? call.receiver : undefined));
  const uses = nodes.filter(isCount).flatMap((count) => {
    const { parent, text } = count;
    const { binary, assignment, is } = parent!;
    const started = `(${text} ?? 0)`;
    if (binary?.operator.text === '+') return { count, at: count, text: started };
    const added = assignment?.target === count && assignment.operator.text === '+=';
    const step = added ? assignment.value.text : is.step && parent!.text.includes('++') && '1';
    return step && parent!.parent!.is.effect
      ? { count, at: parent!, text: `${text} = ${started} + ${step}` }
      : [];
  });
  const apart = uses.filter(({ at }, index) => index === 0 || at.from >= uses[index - 1].at.to);
  if (apart.length === 0) return;
  const texts = apart.map(({ text }) => text);
  yield trap(
    apart.map(({ at }) => at),
    texts,
    'missing-count',
    apart[0].count,
  );
}

function* growingQueue(outline: Outline): Generator<Edit> {
  const gaps = gapsOf(outline);
  for (const test of outline.conditions.filter(({ parent }) => parent!.type === 'ForSpec')) {
    const size = valuesIn(test).find(({ text }) => /\.(length|size(\(\))?)$/.test(text));
    const loop = closest(test, ({ type }) => type === 'ForStatement')!;
    const gap = gaps.find(({ after }) => after === loop);
    const queue = size?.text.replace(/\.[^.]*$/, '');
    outline.spend(loop.text.length / 10);
    if (!size || !gap || !/push|shift|queue\(/.test(loop.text.split(`${queue}.`).slice(2).join()))
      continue;
    const edit = trap([size], ['levelSize'], 'growing-queue', size, { text: queue! });
    yield { ...edit, splices: [...gap.put(`const levelSize = ${size.text}`), ...edit.splices] };
  }
}

function* arithmetic({ nodes }: Outline): Generator<Edit> {
  for (const { node, left, operator, right } of binariesIn(nodes)) {
    const by = tight(right);
    if (operator.text === '%')
      yield trap(
        [node],
        [`((${node.text}) + ${by}) % ${by}`],
        'negative-remainder',
        node,
        unwrapped(left),
      );
    if (
      operator.text === '/' &&
      !/^(floor|ceil|trunc)$/.test(node.parent!.parent!.call?.name ?? '')
    ) {
      yield trap([node], [`Math.floor(${node.text})`], 'fraction', node);
    }
    const widened = (text: string) => trap([node], [text], '32-bits', node);
    if (operator.text === '<<') yield widened(`(${tight(left)} * 2 ** ${by})`);
    if (operator.text === '>>') yield widened(`Math.floor(${tight(left)} / 2 ** ${by})`);
    if (operator.text === '|' && by === '0') yield widened(`Math.trunc(${left.text})`);
    if (
      operator.text === '||' &&
      right.is.value &&
      /\]$|\.get\(/.test(left.text) &&
      !node.parent!.binary
    ) {
      yield trap([operator], ['??'], 'falsy-default', left);
    }
  }
  for (const { node, name, args } of callsIn(nodes)) {
    if (name === 'floor' && args[0]?.binary)
      yield trap([node], [`Math.trunc(${args[0].text})`], 'floor');
  }
}

function* narrowArrays({ nodes }: Outline): Generator<Edit> {
  for (const node of nodes.filter(
    ({ type, text }) => type === 'VariableName' && /^(Int|Uint)\d+Array$/.test(text),
  )) {
    yield trap([node], ['Float64Array'], 'narrow-array', node);
  }
}
