/** Works out expressions from the variables that were recorded at a step. What it cannot be sure of, it leaves unknown. */
import type { Moment, Preview, Site } from '../../../wasm/recording.ts';
import { type Binary, closest, covers, functionAround, type Node, unwrapped } from '../tree.ts';
import type { Sort } from './faults.ts';
import { code, fieldOf, type Scene } from './scene.ts';
import { isFleeting, writesTo } from './writes.ts';

/** One that has a `path` can be opened. */
export type Value = Preview & { path?: string };

export interface State {
  scene: Scene;
  site?: Site;
  moment?: Moment;
  /** What would have to be opened to tell more. */
  wanted: Record<string, number>;
}

export const MOST_OPENED = 200;

/** Each opens one more level, as for `a.b[i][j]`. */
const MOST_LOOKS = 5;

/** Gives `read` the state at a step, with as much opened as it turns out to need. */
export async function atStep<T>(scene: Scene, step: number, read: (state: State) => T): Promise<T> {
  const { run } = scene;
  const state: State = { scene, site: run?.stepAt(step).site, wanted: {} };
  for (let looks = 1; ; looks++) {
    const open = { ...state.wanted };
    const [moment] = (await run?.look(step, step + 1, open)) ?? [];
    state.moment = moment ?? state.moment;
    const found = read(state);
    const isEnough = Object.entries(state.wanted).every(([path, count]) => open[path] === count);
    if (isEnough || !moment || looks === MOST_LOOKS) return found;
  }
}

export const atCrash = <T>(scene: Scene, read: (state: State) => T): Promise<T> =>
  atStep(scene, scene.run?.last ?? 0, read);

export const sortOf = ({ rules }: Scene, text = ''): Sort | undefined =>
  rules.sorts.find(([, pattern]) => pattern.test(text))?.[0];

export const isNothing = ({ rules }: Scene, value?: Value): boolean =>
  !!value && rules.nothing.test(value.text);

export function numberOf({ rules }: Scene, value?: Value): number | undefined {
  if (!value) return undefined;
  return /^-?\d{1,15}(\.\d+)?$/.test(value.text) ? Number(value.text) : rules.codeOf?.(value.text);
}

/** Of a string that is shown whole, and with no escapes. */
export const contentOf = ({ text }: Value): string | undefined =>
  /^(['"])([ -[\]-~]*)\1$/.exec(text)?.[2];

export const lengthOf = (value: Value): number | undefined =>
  value.row?.length ?? value.size ?? contentOf(value)?.length;

export const showValue = ({ text }: Value): string =>
  /^(-?[\d.]+|node -?\d+)$/.test(text) ? text : code(text);

/** The first `count` items, once they have been opened. */
export function itemsOf({ wanted }: State, owner: Value, count: number) {
  const { path, items, size = 0 } = owner;
  if (path && size > 0) wanted[path] = Math.max(wanted[path] ?? 0, Math.min(count, MOST_OPENED));
  return (items ?? []).map(([label, item], at): [string, Value] => [
    label,
    { ...item, path: `${path}/${at}` },
  ]);
}

/** Null if there surely is no such key. */
export function entryOf(state: State, owner: Value, key: Value): Value | null | undefined {
  const sort = sortOf(state.scene, owner.text);
  const plain = (text: string) =>
    contentOf({ text })?.replace(/^/, sort === 'record' ? '' : '"') ?? text;
  const items = itemsOf(state, owner, MOST_OPENED);
  const found = items.find(
    ([label, item]) => plain(sort === 'set' ? item.text : label) === plain(key.text),
  );
  // A longer key is shown in part, and two nodes may be shown alike.
  const isPlain = key.text.length < 25 && !key.text.startsWith('node');
  if (!isPlain && owner.size !== 0) return undefined;
  return found?.[1] ?? (items.length === owner.size ? null : undefined);
}

function itemOf(state: State, list?: Value, key?: Value): Value | undefined {
  const { scene } = state;
  if (!list || !key) return undefined;
  const sort = sortOf(scene, list.text);
  if (!sort || sort === 'map' || sort === 'record') return entryOf(state, list, key) ?? undefined;
  const [index, length] = [numberOf(scene, key), lengthOf(list)];
  if (index === undefined || !length || index < scene.rules.leastIndex(length)) return undefined;
  const at = index < 0 ? index + length : index;
  if (sort !== 'text')
    return at < Math.min(length, MOST_OPENED) ? itemsOf(state, list, at + 1)[at]?.[1] : undefined;
  const letter = contentOf(list)?.[at];
  return letter ? { text: scene.write.quoted(letter) } : undefined;
}

/** The step shows another variable of that name, or the value from before its own line changed it. */
function isStale({ scene, site }: State, node: Node): boolean {
  const { line = 0, names = [], locals = 0 } = site ?? {};
  const inner = functionAround(node);
  const own = names.slice(0, locals);
  const params = inner && inner.line >= line ? scene.grammar.paramsOf(inner) : [];
  if (params.some((name) => !own.includes(name))) return params.includes(node.text);
  return writesTo(scene, node.text).some((write) => {
    const { target, statement, loop } = write;
    if (isFleeting(scene, write)) return covers(scene.grammar.scopeOf(target)!, node.from);
    if (target.line < line || target.to > node.from) return false;
    if (loop) return !scene.grammar.isPlainLoop(loop);
    return !covers(statement, node.from) || !!target.parent!.is.step;
  });
}

/** Null for a function, or a variable that has no value. */
export function variableOf({ site, moment }: State, name: string): Value | null | undefined {
  const value = moment?.values[site!.names.indexOf(name)];
  return value && { ...value, path: name };
}

function memberOf(state: State, node: Node, name: string): Value | undefined {
  const { scene } = state;
  const [owner] = node.children;
  const value = valueOf(state, owner);
  // The members of an object may be listed as variables.
  if (!value && owner.text === scene.rules.self && scene.grammar.types)
    return variableOf(state, node.text) ?? variableOf(state, name) ?? undefined;
  if (!value) return undefined;
  const sort = sortOf(scene, value.text);
  if (sort && sort !== 'record')
    return scene.write.length('$') === `$.${name}` && sort !== 'map' && sort !== 'set'
      ? ofNumber(lengthOf(value))
      : undefined;
  return itemsOf(state, value, MOST_OPENED).find(([label]) => label === name)?.[1];
}

const ofNumber = (number?: number): Value | undefined =>
  Number.isFinite(number) ? { text: `${number}` } : undefined;

const ofTruth = ({ write }: Scene, truth?: boolean): Value | undefined =>
  truth === undefined ? undefined : { text: write.literal(truth) };

const isSmall = (number: number): boolean => number >= 0 && number < 2 ** 30 && number % 1 === 0;

/** Only where every language agrees. */
const OPERATIONS: Record<string, (a: number, b: number) => number | boolean | undefined> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => (Math.abs(a * b) < 2 ** 31 ? a * b : undefined),
  '/': (a, b) => (a % b === 0 ? a / b : undefined),
  '//': (a, b) => Math.floor(a / b),
  '%': (a, b) => (a >= 0 && b > 0 ? a % b : undefined),
  '>>': (a, b) => (isSmall(a) && b < 31 ? a >> b : undefined),
  '<<': (a, b) => (isSmall(a * 2 ** b) ? a << b : undefined),
  '|': (a, b) => (isSmall(a) && isSmall(b) ? a | b : undefined),
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

export const EQUALITY = /^([=!]==?|is( not)?)$/;

function areEqual(scene: Scene, a: Value, b: Value, operator: string): boolean | undefined {
  if (isNothing(scene, a) !== isNothing(scene, b)) return false;
  if (isNothing(scene, a)) return !/^[=!]==$/.test(operator) || a.text === b.text;
  const [x, y] = [a, b].map((one) => numberOf(scene, one) ?? contentOf(one));
  return x === undefined || typeof x !== typeof y ? undefined : x === y;
}

const isJoint = ({ words }: Scene, node?: Node): boolean =>
  !!node?.binary && words.joints.includes(node.binary.operator.text);

const isAnd = ({ operator }: Binary): boolean => /^(&&|and)$/.test(operator.text);

/** A grammar may put a negation over all the joints after it. It belongs to their first operand. */
function isNegatedFromAbove(scene: Scene, node: Node): boolean {
  if (isJoint(scene, node)) return false;
  const top = closest(
    node,
    (one) => !isJoint(scene, one.parent) || one.parent!.binary!.left !== one,
  )!;
  return top !== node && scene.grammar.jointsUnder?.(top.parent!) === top;
}

function truthOf(state: State, given: Node): boolean | undefined {
  const { scene } = state;
  const node = unwrapped(given);
  let truth: boolean | undefined;
  if (isJoint(scene, node)) {
    const sides = [truthOf(state, node.binary!.left), truthOf(state, node.binary!.right)];
    const decisive = !isAnd(node.binary!);
    truth = sides.includes(decisive) ? decisive : sides.includes(undefined) ? undefined : !decisive;
  } else if (node.is.unary && /^(!|not)$/.test(node.children[0].text)) {
    const inner = truthOf(state, node.children[1]);
    truth = inner === undefined || isJoint(scene, node.children[1]) ? inner : !inner;
  } else {
    const value = valueOf(state, node);
    truth = value && !scene.rules.falsy.test(value.text);
  }
  return truth !== undefined && isNegatedFromAbove(scene, given) ? !truth : truth;
}

/** False if a test to its left is seen to pass it by. */
export function isReached(state: State, node: Node): boolean {
  const { parent } = node;
  if (!parent?.is.value && !parent?.is.holder && !parent?.is.subscript) return true;
  if (isJoint(state.scene, parent) && parent.binary!.right === node) {
    if (truthOf(state, parent.binary!.left) === !isAnd(parent.binary!)) return false;
  } else if (parent.is.loose) {
    const [test] = state.scene.grammar.testsOf(parent);
    const branches = parent.children.filter((one) => one.is.value && unwrapped(one) !== test);
    const at = test && branches.length === 2 ? branches.indexOf(node) : -1;
    if (at >= 0 && truthOf(state, test) === (at === 1)) return false;
  }
  return isReached(state, parent);
}

function ofBinary(state: State, { left, operator: { text }, right }: Binary): Value | undefined {
  const { scene } = state;
  const [a, b] = [valueOf(state, left), valueOf(state, right)];
  if (!a || !b) return undefined;
  if (EQUALITY.test(text)) {
    const isEqual = areEqual(scene, a, b, text);
    return ofTruth(scene, isEqual === undefined ? undefined : isEqual !== /!|not/.test(text));
  }
  if (scene.words.searches.includes(text)) {
    const found = /map|set|record/.test(sortOf(scene, b.text) ?? '')
      ? entryOf(state, b, a)
      : undefined;
    return ofTruth(scene, found === undefined ? undefined : !!found !== text.startsWith('not'));
  }
  const [x, y] = [numberOf(scene, a), numberOf(scene, b)];
  const result = x === undefined || y === undefined ? undefined : OPERATIONS[text]?.(x, y);
  return typeof result === 'boolean' ? ofTruth(scene, result) : ofNumber(result);
}

function ofCall(state: State, { call }: Node): Value | undefined {
  const { scene } = state;
  const { name, receiver, args } = call!;
  const subject = receiver ?? args[0];
  const value = subject && valueOf(state, subject);
  if (!value || !sortOf(scene, value.text)) return undefined;
  if (scene.rules.lengths.test(name)) return ofNumber(lengthOf(value));
  if (scene.rules.isEmpty(subject.text) === call!.node.text)
    return ofTruth(scene, lengthOf(value) === 0);
  const isLookup = receiver && args.length === 1 && scene.words.calls.lookup?.test(name);
  return isLookup ? itemOf(state, value, valueOf(state, args[0])) : undefined;
}

function ofSign(state: State, { children: [first, second] }: Node): Value | undefined {
  // What follows a value, as `++` does, leaves it as it was.
  if (first.is.value) return valueOf(state, first);
  const number = second && numberOf(state.scene, valueOf(state, second));
  if (number === undefined) return undefined;
  return ofNumber({ '-': -number, '++': number + 1, '--': number - 1 }[first.text]);
}

export function valueOf(state: State, given: Node): Value | undefined {
  const { scene } = state;
  const node = unwrapped(given);
  const { is, text, indexing, binary } = node;
  if (is.number) return ofNumber(Number(text));
  if (is.string || scene.rules.nothing.test(text)) return { text };
  if (is.name || text === scene.rules.self)
    return isStale(state, node) ? undefined : (variableOf(state, text) ?? undefined);
  if (indexing)
    return hasOneIndex(node)
      ? itemOf(state, valueOf(state, indexing.list), valueOf(state, indexing.index))
      : undefined;
  if (fieldOf(node)) return memberOf(state, node, fieldOf(node)!.text);
  if (binary) return ofBinary(state, binary);
  if (node.call) return ofCall(state, node);
  return is.unary || is.step ? ofSign(state, node) : undefined;
}

export const hasOneIndex = ({ indexing }: Node): boolean =>
  !!indexing && !indexing.index.parent!.children.some(({ text }) => text === ',');
