/** JavaScript's traps. None is reported unless avoiding it makes the failing case pass. */
import type { Edit } from '../../edit.ts';
import { gapsOf } from '../../syntax/gaps.ts';
import { type Outline, tight } from '../../syntax/outline.ts';
import { gluedKeys, quote, trap } from '../../syntax/traps.ts';
import {
  allOf,
  asBinary,
  asCall,
  type Call,
  closest,
  descendants,
  isList,
  isValue,
  type Node,
  unwrapped,
  valuesIn,
} from '../../syntax/tree.ts';

export const traps = (outline: Outline): Edit[] =>
  [
    sharedRows,
    sorts,
    listsAsKeys,
    gluedKeys,
    keysAsText,
    growingQueue,
    arithmetic,
    narrowArrays,
  ].flatMap((find) => [...find(outline)]);

const callsOf = ({ nodes }: Outline, names: RegExp): Call[] =>
  allOf(nodes, asCall).filter(({ name }) => names.test(name));

function* sharedRows(outline: Outline): Generator<Edit> {
  for (const {
    node,
    receiver,
    args: [item],
  } of callsOf(outline, /^fill$/)) {
    if (!receiver || !item || !/^(Array|Object|New|Call)Expression$/.test(item.type)) continue;
    const fresh = item.type === 'ObjectExpression' ? `(${item.text})` : item.text;
    yield trap(
      [node],
      [`Array.from(${receiver.text}, () => ${fresh})`],
      `\`fill\` puts the one ${quote(item)} in every place, so a change to one of them shows in all.`,
    );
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
        yield trap(
          [list],
          [`((a, b) => ${order})`],
          'With no comparator, `sort` compares items as text, so 10 comes before 9.',
        );
    }
  }
  const comparators = callsOf(outline, /^(sort|toSorted|\w*(Queue|Heap)(<.*)?)$/).flatMap(
    ({ args }) => args.slice(0, 1),
  );
  for (const { node, left, operator, right } of allOf(comparators.flatMap(descendants), asBinary)) {
    if (
      !/^[<>]/.test(operator.text) ||
      !/^(ArrowFunction|ReturnStatement)$/.test(node.parent!.type)
    )
      continue;
    for (const [a, b] of [
      [left, right],
      [right, left],
    ]) {
      yield trap(
        [node],
        [`${a.text} - ${tight(b)}`],
        `The comparator ${quote(node)} gives true or false, and never the negative number that means "comes first".`,
      );
    }
  }
}

function* listsAsKeys(outline: Outline): Generator<Edit> {
  const isListed = (key?: Node) =>
    key &&
    (isList(key) ||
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
    yield trap(
      [...keys, ...(made ? [made] : [])],
      texts,
      `\`${name}\` compares arrays by identity, so it never finds an equal one that was made elsewhere.`,
    );
  }
}

function* keysAsText({ nodes }: Outline): Generator<Edit> {
  for (const spec of nodes.filter(({ type }) => type === 'ForInSpec')) {
    const [word, over] = spec.children.slice(-3);
    const span = { ...word, to: over.to };
    yield trap(
      [span],
      [`of ${over.text}`],
      '`for…in` goes through the keys, as strings, and not through the items.',
    );
    yield trap(
      [span],
      [`of Object.keys(${over.text}).map(Number)`],
      '`for…in` gives each key as a string, so adding to it joins text, and it equals no number.',
    );
  }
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
    const edit = trap(
      [size],
      ['levelSize'],
      `${quote(size)} is read again at every turn, while the loop changes \`${queue}\`.`,
    );
    yield { ...edit, splices: [...gap.put(`const levelSize = ${size.text}`), ...edit.splices] };
  }
}

function* arithmetic({ nodes }: Outline): Generator<Edit> {
  for (const { node, left, operator, right } of allOf(nodes, asBinary)) {
    const by = tight(right);
    if (operator.text === '%')
      yield trap(
        [node],
        [`((${node.text}) + ${by}) % ${by}`],
        `${quote(node)} is negative when ${quote(unwrapped(left))} is: \`%\` keeps the sign.`,
      );
    if (
      operator.text === '/' &&
      !/^(floor|ceil|trunc)$/.test(asCall(node.parent!.parent!)?.name ?? '')
    ) {
      yield trap(
        [node],
        [`Math.floor(${node.text})`],
        `${quote(node)} keeps its fraction: \`/\` does not round.`,
      );
    }
    const overflow = `${quote(node)} works in 32 bits, and a value here does not fit.`;
    if (operator.text === '<<') yield trap([node], [`(${tight(left)} * 2 ** ${by})`], overflow);
    if (operator.text === '>>')
      yield trap([node], [`Math.floor(${tight(left)} / 2 ** ${by})`], overflow);
    if (operator.text === '|' && by === '0')
      yield trap([node], [`Math.trunc(${left.text})`], overflow);
    if (
      operator.text === '||' &&
      isValue(right) &&
      /\]$|\.get\(/.test(left.text) &&
      !asBinary(node.parent!)
    ) {
      yield trap(
        [operator],
        ['??'],
        `\`||\` passes over ${quote(left)} when it is 0, as well as when it is missing.`,
      );
    }
  }
  for (const { node, name, args } of allOf(nodes, asCall)) {
    if (name === 'floor' && asBinary(args[0] ?? node))
      yield trap(
        [node],
        [`Math.trunc(${args[0].text})`],
        '`Math.floor` rounds a negative number away from zero.',
      );
  }
}

function* narrowArrays({ nodes }: Outline): Generator<Edit> {
  for (const node of nodes.filter(
    ({ type, text }) => type === 'VariableName' && /^(Int|Uint)\d+Array$/.test(text),
  )) {
    yield trap(
      [node],
      ['Float64Array'],
      `A value that is stored in the ${quote(node)} does not fit in it, and is cut down.`,
    );
  }
}
