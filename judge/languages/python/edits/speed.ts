/** What is slow in Python, and its cures. */
import type { Edit } from '../../edit.ts';
import type { PassKind } from '../../flow.ts';
import type { Parsed } from '../../syntax/parsed.ts';
import { lookupEdits, type Lookups, type Question } from '../../syntax/speed/lookups.ts';
import { memoEdits } from '../../syntax/speed/memo.ts';
import { cure, type Pass, replaced, type Speed } from '../../syntax/speed/speed.ts';
import { textKeys } from '../../syntax/speed/tables.ts';
import { bindingOf, methodOn } from '../../syntax/speed/uses.ts';
import { type Call, callsIn, type Node, sibling } from '../../syntax/tree.ts';
import { importing, memos } from './memo.ts';

const FUNCTIONS: [RegExp, PassKind][] = [
  [/^sorted$/, 'sort'],
  [/^(min|max|sum|prod)$/, 'fold'],
  [/^(list|tuple|set|Counter|deepcopy)$/, 'copy'],
];

const METHODS: [RegExp, PassKind][] = [
  [/^sort$/, 'sort'],
  [/^(find|index|count|remove)$/, 'search'],
  [/^insert$/, 'shift'],
  [/^copy$/, 'copy'],
];

const isSearch = ({ binary }: Node): boolean => /^(not )?in$/.test(binary?.operator.text ?? '');

const takesFirst = ({ name, args }: Call): boolean => name === 'pop' && args[0]?.text === '0';

const isList = ({ type, call }: Node): boolean => type.startsWith('Array') || call?.name === 'list';

function passOfCall(call: Call): Pass | undefined {
  const { name, receiver, args } = call;
  const kindIn = (kinds: typeof METHODS) => kinds.find(([names]) => names.test(name))?.[1];
  const [own, method] = [kindIn(FUNCTIONS), takesFirst(call) ? 'shift' : kindIn(METHODS)];
  // `max(a, b)` goes through neither, and `max(a for a in b)` not through `a`.
  const isWhole = args.length > 0 && (args.length === 1 || sibling(args[1], 1)?.text === '=');
  if (own && isWhole) return { kind: own, list: args[0], text: name };
  return (
    method && receiver && { kind: method, list: receiver, text: takesFirst(call) ? 'pop(0)' : name }
  );
}

function passOf(node: Node): Pass | undefined {
  const { call, binary, indexing, children, text } = node;
  if (call) return passOfCall(call);
  if (isSearch(node))
    return { kind: 'search', list: binary!.right, text: `in ${binary!.right.text}` };
  const isJoined = binary?.operator.text === '+' && binary.right.type === 'ArrayExpression';
  const isSliced = indexing && children.some((child) => child.text === ':');
  return isJoined || isSliced ? { kind: 'copy', list: children[0], text } : undefined;
}

const TABLES: Record<Question, (list: string) => string> = {
  presence: (list) => `set(${list})`,
  count: (list) => `Counter(${list})`,
  place: (list) => `{x: i for i, x in reversed(list(enumerate(${list})))}`,
};

const lookups: Lookups = {
  searchOf(node) {
    const { binary, call } = node;
    if (binary && isSearch(node)) {
      const isNegated = binary.operator.text !== 'in';
      return { node, list: binary.right, item: binary.left, asks: 'presence', isNegated };
    }
    if (!call?.receiver || call.args.length !== 1 || !/^(count|index)$/.test(call.name))
      return undefined;
    return {
      node,
      list: call.receiver,
      item: call.args[0],
      asks: call.name === 'count' ? 'count' : 'place',
    };
  },
  adds: /^append$/,
  removes: /^remove$/,
  make: (table, answers, { name }) => `${table} = ${TABLES[answers](name.text)}`,
  ask: (table, item, { asks, isNegated }) =>
    asks === 'presence' ? `${item} ${isNegated ? 'not in' : 'in'} ${table}` : `${table}[${item}]`,
  convert({ initial }) {
    if (!initial || !isList(initial)) return undefined;
    const inner = initial.text.slice(1, -1).trim();
    const text = initial.call
      ? initial.text.replace('list', 'set')
      : inner
        ? `{${inner}}`
        : 'set()';
    return [replaced(initial, text)];
  },
  frozen: {
    item: (text) => (/^\[.*,.*\]$/.test(text) ? `(${text.slice(1, -1)})` : `tuple(${text})`),
    make: (table, list) => `${table} = set(map(tuple, ${list}))`,
  },
};

function* deques(parsed: Parsed): Generator<Edit> {
  for (const { node, receiver } of callsIn(parsed.nodes).filter(takesFirst)) {
    const queue = receiver && bindingOf(parsed, receiver);
    if (!queue?.initial) continue;
    const { initial, name, uses } = queue;
    const pops = uses.flatMap((use) => methodOn(use) ?? []).filter(takesFirst);
    const splices = [
      ...importing(parsed, 'collections', 'deque'),
      replaced(initial, `deque(${initial.text === '[]' ? '' : initial.text})`),
      ...pops.map((pop) => replaced(pop.node, `${name.text}.popleft()`)),
    ];
    yield cure('use-deque', splices, [node], 'shifted-list', node.text);
  }
}

function withTextKeys({ call, text }: Node): string {
  if (!call) return text.replace(/(?<=[{,]\s*)-?\d+(?=\s*[:,}])/g, "'$&'");
  const [items] = call.name === 'defaultdict' ? [] : call.args;
  return items ? text.replace(`(${items.text}`, () => `(map(str, ${items.text})`) : text;
}

export const speed: Speed = {
  passOf,
  isTable: ({ type, call }) =>
    /^(Dictionary|Set)(Comprehension)?Expression$/.test(type) ||
    /^(set|dict|defaultdict|Counter|fromkeys)$/.test(call?.name ?? ''),
  mutates:
    /^(append(left)?|extend|insert|add|update|pop(left)?|remove|discard|clear|sort|reverse)$/,
  takesKey: /^(get|add|remove|discard|pop|setdefault)$/,
  prints: /^(p?print|sys\.std(out|err)\.write)\(/,
  logs: /\bstderr\b/,
  declare: (name, value) => `${name} = ${value}`,
  named: (...words) => words.join('_'),
  cures: (parsed) => [
    ...memoEdits(parsed, memos),
    ...lookupEdits(parsed, speed, lookups),
    ...deques(parsed),
    ...textKeys(parsed, speed, 'str', withTextKeys),
  ],
};
