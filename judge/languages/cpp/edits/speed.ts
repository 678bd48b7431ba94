/** What is slow in C++, and its cures. Those for copies are in traps/copies.ts. */
import type { Edit } from '../../edit.ts';
import type { PassKind } from '../../flow.ts';
import { removal, statementsOf } from '../../syntax/gaps.ts';
import type { Parsed } from '../../syntax/parsed.ts';
import { lookupEdits, type Lookups, type Search } from '../../syntax/speed/lookups.ts';
import { memoEdits } from '../../syntax/speed/memo.ts';
import { camelCased, cure, type Pass, replaced, type Speed } from '../../syntax/speed/speed.ts';
import { tablesOf } from '../../syntax/speed/tables.ts';
import type { Call, Node } from '../../syntax/tree.ts';
import { binderOf, isDefinition, rootOf, typeNodeOf } from './declarations.ts';
import { including, spelled } from './headers.ts';
import { whole } from './idioms.ts';
import { memos } from './memo.ts';
import { matchesIn } from './traps/trap.ts';
import { itemOf, typeOf } from './types.ts';

const FUNCTIONS: [RegExp, PassKind][] = [
  [/^(stable_)?sort$/, 'sort'],
  [/^(find|count)(_if)?$/, 'search'],
  [/^(accumulate|m(in|ax)_element)$/, 'fold'],
];

const METHODS: [RegExp, PassKind][] = [
  [/^find$/, 'search'],
  [/^(erase|insert)$/, 'shift'],
  [/^substr$/, 'copy'],
];

/** The list whose iterators an algorithm is given, as in `v.begin() + 1`. */
function rangeIn({ args: [first] }: Call): Node | undefined {
  const start = (first?.binary?.left ?? first)?.call;
  return start?.name === 'begin' ? start.receiver : undefined;
}

function passOf({ call }: Node): Pass | undefined {
  if (!call) return undefined;
  const { name, receiver } = call;
  const kind = (receiver ? METHODS : FUNCTIONS).find(([names]) => names.test(name))?.[1];
  const list = receiver ?? rangeIn(call);
  return kind && list && { kind, list, text: name };
}

function searchOf(node: Node): Search | undefined {
  const { call, parent } = node;
  const list = call?.args.length === 3 && !call.receiver && rangeIn(call);
  if (!list || `${call.args[0].text}, ${call.args[1].text}` !== whole(list.text)) return undefined;
  const search = { node, list, item: call.args[2], asks: 'presence' } as const;
  if (call.name === 'count')
    return { ...search, asks: parent!.binary || parent!.assignment ? 'count' : 'presence' };
  const { operator, right } = parent!.binary ?? {};
  if (call.name !== 'find' || right?.text !== call.args[1].text) return undefined;
  return { ...search, node: parent!, isNegated: operator!.text === '==' };
}

const lookups: Lookups = {
  searchOf,
  adds: /^(push|emplace)_back$/,
  make(table, answers, { name }) {
    const [source, item] = [rootOf(name).text, itemOf(typeOf(name))];
    if (!item) return undefined;
    return answers === 'presence'
      ? `${spelled(source, `set<${item}>`)} ${table}(${whole(name.text)})`
      : `${spelled(source, `map<${item},int>`)} ${table};\nfor (const auto& item : ${name.text}) ${table}[item]++`;
  },
  ask: (table, item, { asks, isNegated }) =>
    asks === 'presence' ? `${isNegated ? '!' : ''}${table}.count(${item})` : `${table}[${item}]`,
  convert({ name }) {
    const binder = binderOf(name);
    const type = binder.type === 'Declaration' && typeNodeOf(binder);
    const [word] = type ? matchesIn(type, /\bvector\b/g) : [];
    return word && [replaced(word, 'set')];
  },
};

function* tables(parsed: Parsed): Generator<Edit> {
  for (const edit of lookupEdits(parsed, speed, lookups)) {
    const header = edit.splices.some(({ text }) => text.includes('map<')) ? 'map' : 'set';
    yield { ...edit, splices: [...including(parsed.source, header), ...edit.splices] };
  }
}

/** A balanced tree has no keys that are bad for it. */
function* trees(parsed: Parsed): Generator<Edit> {
  for (const { node, name, keys } of tablesOf(parsed, speed)) {
    const type = typeNodeOf(binderOf(node));
    const [word] = type ? matchesIn(type, /unordered_(multi)?(set|map)/g) : [];
    if (!word) continue;
    const tuning = statementsOf(parsed).filter(({ text }) =>
      ['reserve', 'rehash', 'max_load_factor'].some((method) =>
        text.startsWith(`${name}.${method}(`),
      ),
    );
    const splices = [
      ...including(parsed.source, word.text.slice(-3)),
      replaced(word, word.text.replace('unordered_', '')),
      ...tuning.map((statement) => removal(parsed, statement)),
    ];
    yield cure('change-keys', splices, [node, ...keys], 'colliding-keys', name);
  }
}

function unflushed({ nodes }: Parsed): Edit[] {
  const ends = nodes.filter(({ is, text }) => is.value && /^(std::)?endl$/.test(text));
  const outer = ends.filter(({ parent }) => !ends.includes(parent!));
  const splices = outer.map((end) => replaced(end, "'\\n'"));
  return outer.length > 0 ? [cure('change-value', splices, outer, 'costly-flush')] : [];
}

export const speed: Speed = {
  passOf,
  isTable: (node) => isDefinition(node) && !!typeOf(node)?.startsWith('unordered_'),
  mutates: /^((push|pop|emplace)(_back|_front)?|insert|erase|clear|assign|resize|swap|append)$/,
  takesKey: /^(count|contains|find|at|insert|emplace|erase)$/,
  prints: /^(std::)?(cout|cerr|clog|f?printf|puts)\b/,
  logs: /\b(cerr|clog|stderr)\b/,
  declare: (name, value) => `auto ${name} = ${value}`,
  named: camelCased,
  cures: (parsed) => [
    ...memoEdits(parsed, memos),
    ...tables(parsed),
    ...trees(parsed),
    ...unflushed(parsed),
  ],
};
