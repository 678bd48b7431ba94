/** An index that is out of range, a key that is not there, or an item of an empty collection. */
import { counted, listed, numeral } from '../../../base/text.ts';
import type { Crash } from '../../crash.ts';
import type { Edit } from '../../edit.ts';
import { COSTS } from '../costs.ts';
import { replacing } from '../outline.ts';
import { isPure, within } from '../parsed.ts';
import { closest, descendants, indexingsIn, type Node, unwrapped } from '../tree.ts';
import { lenientTest } from './bounds.ts';
import { type Check, guardsOf, putBefore, TEST_FIRST } from './guards.ts';
import { makingOf, originOf, tellOrigin } from './origins.ts';
import { bodyOf, code, linesAmong, loopAround, onlyOne, type Scene, sentences } from './scene.ts';
import {
  atCrash,
  entryOf,
  hasOneIndex,
  isReached,
  lengthOf,
  numberOf,
  showValue,
  sortOf,
  type State,
  type Value,
  valueOf,
} from './values.ts';
import type { Write } from './writes.ts';

/** An expression that takes an item from a collection. */
interface Take {
  node: Node;
  list: Node;
  key?: Node;
}

export interface Miss extends Take {
  kind: 'index' | 'key' | 'empty';
  items: Value;
  at?: Value;
  /** The numbers that the index is made from. */
  terms: [Node, Value][];
}

function takeOf({ rules }: Scene, node: Node): Take | undefined {
  const { indexing, call } = node;
  if (indexing) return hasOneIndex(node) ? { ...indexing, key: indexing.index } : undefined;
  if (!call) return undefined;
  const { name, receiver, args } = call;
  if (receiver && args.length === 1 && rules.picks.test(name))
    return { node, list: receiver, key: args[0] };
  const list = args.length === 1 ? args[0] : args.length === 0 ? receiver : undefined;
  return list && rules.ends.test(name) ? { node, list } : undefined;
}

function termsOf(state: State, key?: Node): Miss['terms'] {
  const names = key ? descendants(key).filter(({ is }) => is.variable) : [];
  return [...new Map(names.map((name) => [name.text, name])).values()].flatMap((name) => {
    const value = valueOf(state, name);
    return value && numberOf(state.scene, value) !== undefined ? [[name, value]] : [];
  });
}

/** Null if it is seen to find an item. */
export function missOf(state: State, node: Node): Miss | null | undefined {
  const { scene } = state;
  const take = takeOf(scene, node);
  if (!take) return node.indexing ? undefined : null;
  const items = valueOf(state, take.list);
  const [sort, length] = [sortOf(scene, items?.text), items && lengthOf(items)];
  if (!items || !sort || length === undefined) return undefined;
  const at = take.key && valueOf(state, take.key);
  const miss = { ...take, items, at, terms: termsOf(state, take.key) };
  if (take.key && /map|set|record/.test(sort)) {
    if (isStored(node)) return null;
    const entry = at && entryOf(state, items, at);
    return entry === null || length === 0 ? { ...miss, kind: 'key' } : entry && null;
  }
  if (length === 0) return { ...miss, kind: 'empty' };
  if (!take.key) return null;
  const index = numberOf(scene, at);
  // A method may count from the end where brackets do not.
  if (index === undefined || (index < 0 && node.call)) return undefined;
  const isInside = index % 1 === 0 && scene.rules.leastIndex(length) <= index && index < length;
  return isInside ? null : { ...miss, kind: 'index' };
}

const isStored = (node: Node): boolean =>
  node.parent!.assignment?.target === node && node.parent!.assignment.operator.text === '=';

function fitsFault(scene: Scene, { kind, at, items }: Miss): boolean {
  const { fault } = scene;
  if (fault.kind === 'key') return kind === 'key' || (kind === 'empty' && !fault.at);
  if (fault.kind === 'empty') return kind === 'empty';
  if (kind === 'key') return false;
  if (fault.length === undefined) return true;
  const isSameLength = lengthOf(items) === Number(fault.length.replaceAll(',', ''));
  return isSameLength && (!at || numberOf(scene, at) === Number(fault.at));
}

/** `place` is what to call the expression. */
export function tellMiss(scene: Scene, miss: Miss, place: string): string {
  const { kind, list, key, items, at, terms } = miss;
  if (kind === 'empty') return `${place} finds nothing: ${code(list.text)} is empty here.`;
  const others = terms.filter(([name]) => name !== key && !name.parent!.is.step).slice(0, 2);
  const why = listed(others.map(([name, value]) => `${code(name.text)} is ${showValue(value)}`));
  const isLiteral =
    !at || (terms.length === 0 && key!.size <= 3 && !key!.is.variable && !key!.is.access);
  const index = isLiteral
    ? ''
    : `${code(key!.text)} is ${showValue(at)}${why && ` (${why})`}, and `;
  if (kind === 'key') {
    const lack = lengthOf(items) === 0 ? 'is empty' : 'has no such key';
    return `${place} finds nothing: ${index}${code(list.text)} ${lack}.`;
  }
  const [length, number] = [lengthOf(items)!, numberOf(scene, at)!];
  if (number % 1 !== 0) return `${place} finds nothing: ${index}an index must be a whole number.`;
  const noun = sortOf(scene, items.text) === 'text' ? 'character' : 'item';
  const last = number === length ? `, so its last index is ${numeral(length - 1)}` : '';
  return `${place} is out of range: ${index}${code(list.text)} has ${counted(length, noun)}${last}.`;
}

function checkOf(scene: Scene, { kind, list, key, at, items }: Miss): Check {
  const { write, rules } = scene;
  if (kind === 'empty') return [rules.hasItems(list.text), rules.isEmpty(list.text)];
  if (kind === 'key') {
    const isRecord = sortOf(scene, items.text) === 'record';
    const has = isRecord ? `${key!.text} in ${list.text}` : write.has(list.text, key!.text);
    return [has, write.negation(has)];
  }
  const length = write.length(list.text);
  if (numberOf(scene, at)! >= 0)
    return key!.is.number
      ? [`${length} > ${key!.text}`, `${length} <= ${key!.text}`]
      : [`${key!.text} < ${length}`, `${key!.text} >= ${length}`];
  const { left, operator, right } = key!.binary ?? {};
  if (operator?.text !== '-') return [`${key!.text} >= 0`, `${key!.text} < 0`];
  return right!.text === '1'
    ? [`${left!.text} > 0`, write.equals(left!.text, '0')]
    : [`${left!.text} >= ${right!.text}`, `${left!.text} < ${right!.text}`];
}

function* editsFor(scene: Scene, miss: Miss): Generator<Edit> {
  const { node, list, key, items } = miss;
  if (!isPure(scene, list) || (key && miss.kind !== 'empty' && !isPure(scene, key))) return;
  yield* guardsOf(scene, node, checkOf(scene, miss));
  if (miss.kind !== 'key') return;
  const { fillings, lookups } = scene.rules;
  const isRead = node.parent!.assignment?.target !== node;
  for (const text of (isRead && lookups?.(list.text, key!.text)) || [])
    yield replacing(node, text, 'change-value', COSTS.crash.lookup);
  for (const text of fillings?.(list.text, key!.text, sortOf(scene, items.text)) ?? [])
    yield* putBefore(scene, node, text, COSTS.crash.filling);
}

/** The table is likelier to be too short than the index to be wrong. */
function isTooShort(scene: Scene, miss: Miss, made: Write, loop?: Node): boolean {
  const { key, list, at } = miss;
  if (numberOf(scene, at)! < 0 || key!.is.number) return false;
  if (!loop) return true;
  // A counter that also goes through another list, or through a table of a fixed length, has gone too far.
  const isShared = indexingsIn(within(scene, loop)).some(
    (other) => other.index.text === key!.text && other.list.text !== list.text,
  );
  const isFixed = !descendants(made.statement).some(
    (node) => node.is.variable && node !== made.target && scene.names.has(node.text),
  );
  return !!key!.is.variable && !isShared && !isFixed;
}

const delayed = (edit: Edit): Edit => ({ ...edit, cost: edit.cost + COSTS.crash.ifHiding });

const placeOf = ({ text, line }: Node): string => `${code(text)} on line ${line}`;

export async function explainMiss(scene: Scene, miss: Miss, place: string): Promise<Crash> {
  const { kind, node, list, key, terms } = miss;
  const [told, edits] = [tellMiss(scene, miss, place), [...editsFor(scene, miss)]];
  const made = makingOf(scene, list);
  const making = made && `Line ${made.target.line} made ${code(list.text)}.`;
  if (kind !== 'index') {
    const lines = linesAmong(node.line, kind === 'key' && made?.target.line);
    return { text: sentences(told, making, TEST_FIRST), lines, edits };
  }

  const [term] = terms;
  const origin = term && (await originOf(scene, ...term));
  const test = await lenientTest(scene, key!, numberOf(scene, miss.at)!, origin);
  const table = made && scene.rules.sized.test(made.statement.text) ? made : undefined;
  const set = origin?.kind === 'set' ? origin.write : undefined;
  const head = set?.loop && scene.source.slice(set.loop.from, bodyOf(set.loop).from);
  const counter = head && scene.rules.counts.test(head) ? set.loop : undefined;
  // An index that was counted too far, or started wrong, is not the fault of the line that uses it.
  const isBorn =
    set &&
    unwrapped(key!).is.variable &&
    (counter || !loopAround(set.target) || numberOf(scene, miss.at)! % 1 !== 0);
  const isShort = table && isTooShort(scene, miss, table, counter);
  return {
    text: sentences(told, term && tellOrigin(...term, origin), test?.text, table && making),
    lines: linesAmong(
      isShort && (!test || counter) && table.target.line,
      test?.line,
      isBorn && set.target.line,
      node.line,
      origin?.line,
      table?.target.line,
    ),
    // A guard would only hide a wrong bound.
    edits: [
      ...(test ? [test.edit] : []),
      ...(test || isBorn || isShort ? edits.map(delayed) : edits),
    ],
  };
}

export async function missedItem(scene: Scene): Promise<Crash | undefined> {
  const { fault, parts } = scene;
  const { miss, unknown } = await atCrash(scene, (state) => {
    const reached = parts.filter((node) => isReached(state, node));
    const misses = reached.flatMap((node) => missOf(state, node) ?? []);
    // Reading just past a string is allowed in some languages, and what it gives is then a bad index.
    const inner = misses.find(({ node }) => closest(node.parent, ({ indexing }) => !!indexing));
    return {
      miss: misses.find((one) => fitsFault(scene, one)) ?? (fault.length ? inner : undefined),
      unknown: reached.filter((node) => missOf(state, node) === undefined),
    };
  });
  if (miss) return explainMiss(scene, miss, placeOf(miss.node));

  const node = onlyOne(unknown);
  const take = node && takeOf(scene, node);
  if (!take || (fault.kind === 'empty') === !!take.key) return undefined;
  const place = placeOf(node);
  const list = code(take.list.text);
  const made = makingOf(scene, take.list)?.target.line;
  const range = fault.length
    ? `: the index is ${fault.at}, and ${list} has ${counted(Number(fault.length.replaceAll(',', '')), 'item')}`
    : '';
  const told = {
    empty: `${place} finds nothing: ${list} is empty here.`,
    key: `${place} finds nothing: ${list} has no ${fault.at ? `key ${code(fault.at)}` : 'such key'}.`,
  }[fault.kind as string];
  return {
    text: sentences(
      told ?? `${place} is out of range${range}.`,
      !!made && `Line ${made} made ${list}.`,
    ),
    lines: linesAmong(node.line, made),
    edits: [],
  };
}
