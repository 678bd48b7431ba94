/** Puts a set or a map in the place of a list that is searched. */
import type { Edit, Splice } from '../../edit.ts';
import { putBeside } from '../gaps.ts';
import type { Parsed } from '../parsed.ts';
import { type Call, closest, type Node } from '../tree.ts';
import { bodyOf } from './recursion.ts';
import { cure, freshName, replaced, type Speed } from './speed.ts';
import { type Binding, bindingOf, isChanged, methodOn, statementAround } from './uses.ts';

/** What is asked about an item. A table that tells its count or its place also tells its presence. */
export type Question = 'presence' | 'count' | 'place';

export interface Search {
  node: Node;
  list: Node;
  item: Node;
  asks: Question;
  isNegated?: boolean;
}

export interface Lookups {
  searchOf(node: Node): Search | undefined;
  /** The names of the methods that add one item to a list, and that remove one by its value. */
  adds: RegExp;
  removes?: RegExp;
  /** The statement that makes a table of a list. Nothing if the language has no short one. */
  make(table: string, answers: Question, list: Binding): string | undefined;
  /** The same search, of the table. */
  ask(table: string, item: string, search: Search): string;
  /** Makes the variable itself a set. Nothing if it is not plainly a list. */
  convert(list: Binding): Splice[] | undefined;
  /** Where a list cannot be in a set: an item as it can, and the table of such items. */
  frozen?: { item(text: string): string; make(table: string, list: string): string };
}

const SUFFIXES: Record<Question, string> = { presence: 'set', count: 'counts', place: 'places' };

interface Searched {
  list: Binding;
  searches: Search[];
  /** Its uses outside those. */
  others: Node[];
}

function searchedLists(parsed: Parsed, speed: Speed, { searchOf }: Lookups): Searched[] {
  const all = parsed.nodes.flatMap((node) => searchOf(node) ?? []);
  const found = new Map<Node, Searched>();
  for (const { list: use } of all) {
    const list = bindingOf(parsed, use);
    if (!list || found.has(list.name) || speed.isTable(list.initial ?? list.name)) continue;
    const searches = all.filter((search) => list.uses.includes(search.list));
    const isInSearch = ({ from }: Node) =>
      searches.some(
        ({ node, item }) =>
          node.from <= from && from < node.to && (from < item.from || from >= item.to),
      );
    found.set(list.name, { list, searches, others: list.uses.filter((one) => !isInSearch(one)) });
  }
  return [...found.values()];
}

/** The call by which this use adds or removes one item, as it would be made on a set. */
function asOnSet({ write }: Parsed, lookups: Lookups, use: Node) {
  const call = methodOn(use);
  if (call?.args.length !== 1) return undefined;
  if (lookups.adds.test(call.name)) return { call, write: write.add };
  return lookups.removes?.test(call.name) ? { call, write: write.remove } : undefined;
}

const itemOf = ({ args }: Call): string => args[0].text;

/** A list that is only filled and searched becomes a set. */
function converted(parsed: Parsed, lookups: Lookups, { list, searches, others }: Searched) {
  const { text } = list.name;
  const [declared, changes] = [
    lookups.convert(list),
    others.map((use) => asOnSet(parsed, lookups, use)),
  ];
  if (
    !declared ||
    !changes.every((one) => !!one) ||
    searches.some(({ asks }) => asks !== 'presence')
  )
    return undefined;
  return [
    ...declared,
    ...searches.map((search) => replaced(search.node, lookups.ask(text, search.item.text, search))),
    ...changes.map(({ call, write }) => replaced(call.node, write(text, itemOf(call)))),
  ];
}

/** Any other gets a table beside it, which is kept in step. */
function* accompanied(
  parsed: Parsed,
  speed: Speed,
  lookups: Lookups,
  searched: Searched,
): Generator<Splice[]> {
  const { list, searches, others } = searched;
  const home = closest(list.name, ({ is }) => is.block || is.function);
  const block = home?.is.function ? bodyOf(home) : home;
  const start = closest(searches[0].node, ({ parent }) => parent === block);
  if (!block || !start) return;
  const { asks } = searches.find((search) => search.asks !== 'presence') ?? searches[0];
  const later = others.filter(({ from }) => from > start.from);
  const changes = later
    .filter((use) => isChanged(parsed, speed, use))
    .map((use) => asOnSet(parsed, lookups, use));
  if (!changes.every((one) => !!one) || (asks !== 'presence' && changes.length > 0)) return;

  const table = freshName(parsed, speed.named(list.name.text.replace(/^.*\W/, ''), SUFFIXES[asks]));
  const written = (name: string, making?: string, key = (text: string) => text) => [
    ...(making ? putBeside(parsed, start, 'before')(making) : []),
    ...searches.map((search) =>
      replaced(search.node, lookups.ask(name, key(search.item.text), search)),
    ),
    ...changes.flatMap(({ call, write }) =>
      putBeside(parsed, statementAround(call.node)!, 'after')(write(name, key(itemOf(call)))),
    ),
  ];
  const made = others
    .map(({ parent }) => parent!.parent!)
    .find((node) => node.call?.args.length === 1 && speed.isTable(node));
  const held = made?.parent!.children.find(({ is }) => is.name);
  if (held && asks === 'presence' && held.from < start.from) yield written(held.text);

  const making = lookups.make(table, asks, list);
  if (!making) return;
  yield written(table, making);
  if (asks !== 'presence') return;
  // A loop over the list meets each repeated item again.
  const loops = later.filter((use) => parsed.grammar.isIterated(use));
  if (loops.length > 0 && changes.length === 0)
    yield [...written(table, making), ...loops.map((use) => replaced(use, table))];
  if (lookups.frozen)
    yield written(table, lookups.frozen.make(table, list.name.text), lookups.frozen.item);
}

export function* lookupEdits(parsed: Parsed, speed: Speed, lookups: Lookups): Generator<Edit> {
  for (const searched of searchedLists(parsed, speed, lookups)) {
    const at = searched.searches.map(({ node }) => node);
    if (at.length === 0) continue;
    for (const splices of [
      converted(parsed, lookups, searched),
      ...accompanied(parsed, speed, lookups, searched),
    ])
      if (splices) yield cure('use-table', splices, at, 'searched-list', searched.list.name.text);
  }
}
