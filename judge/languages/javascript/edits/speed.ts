/** What is slow in JavaScript, and its cures. */
import type { PassKind } from '../../flow.ts';
import { lookupEdits, type Lookups, type Search } from '../../syntax/speed/lookups.ts';
import { memoEdits } from '../../syntax/speed/memo.ts';
import { camelCased, type Pass, replaced, type Speed } from '../../syntax/speed/speed.ts';
import { textKeys } from '../../syntax/speed/tables.ts';
import { type Node, sibling, tight } from '../../syntax/tree.ts';
import { memos } from './memo.ts';

const METHODS: [RegExp, PassKind][] = [
  [/^(sort|toSorted)$/, 'sort'],
  [/^(includes|(lastI|i)ndexOf|find(Last)?(Index)?|some|filter)$/, 'search'],
  [/^(reduce|every)$/, 'fold'],
  [/^(splice|shift|unshift)$/, 'shift'],
  [/^(slice|substring|substr|concat|join|split|map)$/, 'copy'],
];

const isSpread = (node: Node): boolean => sibling(node, -1)?.type === 'Spread';

const isTable = ({ type, call }: Node): boolean =>
  type === 'NewExpression' && /^(Set|Map)\b/.test(call?.name ?? '');

function passOf(node: Node): Pass | undefined {
  const { call, is, children, text } = node;
  if (!call) {
    const list = is.list && is.value && children.find(isSpread);
    return list ? { kind: 'copy', list, text } : undefined;
  }
  const { name, receiver, args } = call;
  const spread = /^(min|max)$/.test(name) && args.find(isSpread);
  if (spread) return { kind: 'fold', list: spread, text: `Math.${name}` };
  if (isTable(node)) return args[0] && { kind: 'copy', list: args[0], text: `new ${name}` };
  const kind = METHODS.find(([names]) => names.test(name))?.[1];
  return kind && receiver && { kind, list: receiver, text: name };
}

/** How the result of `indexOf` is compared to ask whether an item is there, or is not. */
const [FOUND, MISSING] = [/^(!==? -1|> -1|>= 0)$/, /^(===? -1|< 0)$/];

function searchOf(node: Node): Search | undefined {
  const { call, parent } = node;
  if (!call?.receiver || call.args.length !== 1) return undefined;
  const search = { node, list: call.receiver, item: call.args[0] };
  if (call.name === 'includes') return { ...search, asks: 'presence' };
  if (call.name !== 'indexOf') return undefined;
  const test =
    parent!.binary?.left === node
      ? `${parent!.binary.operator.text} ${parent!.binary.right.text}`
      : '';
  return FOUND.test(test) || MISSING.test(test)
    ? { ...search, node: parent!, asks: 'presence', isNegated: MISSING.test(test) }
    : { ...search, asks: 'place' };
}

const lookups: Lookups = {
  searchOf,
  adds: /^push$/,
  make: (table, answers, { name: { text } }) =>
    answers === 'presence'
      ? `const ${table} = new Set(${text})`
      : `const ${table} = new Map(${text}.map((x, i) => [x, i]).reverse())`,
  ask(table, item, { node, asks, isNegated }) {
    if (asks === 'presence') return `${isNegated ? '!' : ''}${table}.has(${item})`;
    const place = `${table}.get(${item}) ?? -1`;
    return node.parent!.is.loose ? `(${place})` : place;
  },
  convert({ name, initial }) {
    if (!initial?.is.list) return undefined;
    // TypeScript's annotation, if there is one, lies between the two.
    const between = name.parent!.text.slice(
      name.to - name.parent!.from,
      initial.from - name.parent!.from,
    );
    const item = /(\w+)\[\]/.exec(between)?.[1];
    const made = `new Set${item ? `<${item}>` : ''}(${initial.text === '[]' ? '' : initial.text})`;
    return [replaced({ from: name.to, to: initial.to }, ` = ${made}`)];
  },
};

function withTextKeys({ call, text }: Node): string {
  const [items] = call!.args;
  if (!items) return text;
  const changed = call!.name.startsWith('Set')
    ? `${tight(items)}.map(String)`
    : items.text.replace(/(?<=\[\s*)(-?\d+)n?(?=\s*,)/g, "'$1'");
  return text.replace(items.text, () => changed);
}

export const speed: Speed = {
  passOf,
  isTable,
  iterates: /^(forEach|map|flatMap|filter|some|every|reduce|find(Index)?)$/,
  mutates: /^(push|pop|shift|unshift|splice|add|set|delete|clear|fill|sort|reverse)$/,
  takesKey: /^(get|set|has|add|delete)$/,
  prints: /^(console\.\w+|process\.std(out|err)\.write)\(/,
  logs: /^(console\.(error|warn)|process\.stderr)/,
  declare: (name, value) => `const ${name} = ${value}`,
  named: camelCased,
  cures: (parsed) => [
    ...memoEdits(parsed, memos),
    ...lookupEdits(parsed, speed, lookups),
    ...textKeys(parsed, speed, 'String', withTextKeys),
  ],
};
