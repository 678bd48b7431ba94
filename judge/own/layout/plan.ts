/** Turns a notation and its conditions into a layout, and into what each value must keep to when its turn comes. */
import { Refusal } from '../../base/fault.ts';
import { layoutOf } from '../../problem/layout/declare.ts';
import {
  type Field,
  type Layout,
  lengthOf,
  POSITION,
  type Term as Linear,
} from '../../problem/layout/layout.ts';
import { choice, int, text } from '../../problem/shapes/shape.ts';
import { constant, type Place, placeOf, rangeOf, type Term } from '../limits/terms.ts';
import {
  ceilingOf,
  type Comparison,
  evaluate,
  floorOf,
  HUGE,
  least,
  linearOf,
  most,
  namesIn,
  shifted,
} from './arithmetic.ts';
import { type Condition, type Line, namesOf } from './conditions.ts';
import { closerOf, runOf, type Slot, type Slots } from './slots.ts';

/** Of a number, or of a word's length. */
export interface Variable extends Slot {
  /** No value lies outside these, whatever the others are. */
  range: [bigint, bigint];
  /** Bounds that depend on earlier values. */
  lows: Term[];
  highs: Term[];
  /** The comparisons that are no bounds, such as `n * m <= 100`. */
  tests: Comparison[];
  /** The conditions of which it is the last name, with their lines. */
  closes: (Condition & { line: string })[];
}

export interface Plan {
  layout: Layout;
  variables: Map<string, Variable>;
}

type Variables = Plan['variables'];

/** So many bounds of a value are passed on to earlier ones. A long chain would multiply them. */
const MOST_PASSED = 4;

const UNLIMITED = BigInt(HUGE);

/** Nothing, unless the term is a call of that name. */
const argsOf = (term: Term, name: string): Term[] | undefined =>
  term.kind === 'call' && term.name === name ? term.args : undefined;

const call = (name: '-' | '*' | '/', ...args: Term[]): Term => ({ kind: 'call', name, args });

/** Each pair says that its first is at most its second. */
function ordersIn(left: Term, right: Term, gap: number): [Term, Term][] {
  const [ceilings, floors] = [argsOf(right, 'min'), argsOf(left, 'max')];
  if (ceilings) return ceilings.flatMap((ceiling) => ordersIn(left, ceiling, gap));
  if (floors) return floors.flatMap((floor) => ordersIn(floor, right, gap));
  const [[inner], limit] = [argsOf(left, 'abs') ?? [], shifted(right, -gap)];
  if (!inner) return [[shifted(left, gap), right]];
  return [
    [inner, limit],
    [call('-', constant(0), limit), inner],
  ];
}

function addOrder(variable: Variable, left: Term, right: Term): void {
  const { name, range, lows, highs, tests } = variable;
  const isHigh = linearOf(left)?.name === name;
  const [own, other] = isHigh ? [left, right] : [right, left];
  if (linearOf(own)?.name !== name || namesIn(other).includes(name))
    return void tests.push({ left, relation: '<=', right });
  const bound = shifted(other, -linearOf(own)!.plus);
  if (namesIn(bound).length > 0) (isHigh ? highs : lows).push(bound);
  else if (isHigh) range[1] = least(range[1], floorOf(evaluate(bound, () => 0)));
  else range[0] = most(range[0], ceilingOf(evaluate(bound, () => 0)));
}

function addCondition(variable: Variable, condition: Condition): void {
  const own = placeOf(variable.name);
  if (condition.kind === 'alphabet') addOrder(variable, constant(1), own);
  if (condition.kind === 'total' && condition.term.kind === 'place')
    variable.range[1] = least(variable.range[1], condition.most);
  if (condition.kind === 'among') {
    const sizes = condition.values.map((one) => (typeof one === 'string' ? one.length : one));
    addOrder(variable, constant(Math.min(...sizes)), own);
    addOrder(variable, own, constant(Math.max(...sizes)));
  }
  if (condition.kind !== 'compare') return;
  const { left, relation, right } = condition;
  if (relation === '!=') return void variable.tests.push(condition);
  const orders = ordersIn(left, right, Number(relation === '<'));
  for (const order of relation === '==' ? [...orders, ...ordersIn(right, left, 0)] : orders)
    addOrder(variable, ...order);
}

/** A constant that is exact past 2⁵³. */
function termOf(value: bigint): Term {
  const rough = Number(value);
  return shifted(constant(rough), Number(value - BigInt(rough)));
}

const endsOf = ({ range, lows, highs }: Variable): Term[][] =>
  [lows, highs].map((terms, end) =>
    [
      ...(range[end] === (end ? UNLIMITED : -UNLIMITED) ? [] : [termOf(range[end])]),
      ...terms,
    ].slice(0, MOST_PASSED),
  );

/** From `1 <= a <= b <= n` it follows that `a <= n`, which must be known before there is a `b`. */
function passBoundsBack(variables: Variables): void {
  for (const variable of [...variables.values()].reverse()) {
    const [lows, highs] = endsOf(variable);
    for (const [low, high] of lows.flatMap((one) => highs.map((other) => [one, other]))) {
      const names = namesIn(low, high);
      const earlier = !names.includes(POSITION) && (closerOf(variables, names) as Variable);
      if (!earlier) continue;
      // There may be no rows, and then their values ask nothing of it.
      const isBeside = earlier.within.length === variable.within.length;
      const end = Number(namesIn(low).includes(earlier.name));
      if (isBeside || endsOf(earlier)[end].length === 0) addOrder(earlier, low, high);
    }
  }
}

const isGrowing = (term: Term, isPositive: (name: string) => boolean): boolean =>
  term.kind === 'call'
    ? (term.name === '+' || term.name === '*') &&
      term.args.every((arg) => isGrowing(arg, isPositive))
    : term.kind === 'place'
      ? isPositive(term.name)
      : term.value >= 0;

/** `a + b <= 9` may be all that limits `a`. */
function limitParts(variables: Variables): void {
  const isPositive = (name: string) => (variables.get(name)?.range[0] ?? -1n) >= 0n;
  for (const { left, relation, right } of [...variables.values()].flatMap(({ tests }) => tests)) {
    for (const name of relation === '<=' && isGrowing(left, isPositive) ? namesIn(left) : []) {
      const variable = variables.get(name)!;
      if (
        endsOf(variable)[1].length === 0 &&
        closerOf(variables, [name, ...namesIn(right)]) === variable
      )
        addOrder(variable, placeOf(name), right);
    }
  }
}

/** The number of a graph's nodes: the name that bounds its edges' ends. */
function nodesOf(variables: Variables, [end, other = end]: string[]): Term | undefined {
  const [first, second] = [end, other].map((name) => variables.get(name)!);
  const isOutside = (term: Term) => linearOf(term) && !namesIn(term).includes(end);
  const last = second.highs.find(isOutside);
  return last && shifted(last, 1 - Number(first.range[0] === -UNLIMITED ? 1 : first.range[0]));
}

/** A connected graph needs enough edges, and a simple one has room for only so many. */
function limitEdges(
  variables: Variables,
  kind: 'connected' | 'simple',
  names: string[],
  line: string,
): void {
  const nodes = nodesOf(variables, names);
  const { name, plus } = lengthOf(runOf(variables.get(names[0])!)!);
  if (!nodes || !name || namesIn(nodes).includes(name)) return;
  const [edges, tree] = [shifted(placeOf(name), Number(plus)), shifted(nodes, -1)];
  const order: [Term, Term] =
    kind === 'connected' ? [tree, edges] : [edges, call('/', call('*', nodes, tree), constant(2))];
  const closer = closerOf(variables, namesIn(...order)) as Variable | undefined;
  if (!closer) return;
  addOrder(closer, ...order);
  closer.closes.push({ kind: 'compare', left: order[0], relation: '<=', right: order[1], line });
}

function narrow(variable: Variable, variables: Variables): void {
  const { name, list, range, lows, highs } = variable;
  const known = (place: Place) =>
    (variables.get(place.name)?.range.map(Number) ?? [
      list!.first,
      Number(variables.get(list!.last.name!)?.range[1] ?? 0) + Number(list!.last.plus),
    ]) as [number, number];
  for (const low of lows) range[0] = most(range[0], ceilingOf(rangeOf(low, known)[0]));
  for (const high of highs) range[1] = least(range[1], floorOf(rangeOf(high, known)[1]));
  const isWord = variable.closes.some(({ kind }) => kind === 'alphabet');
  const what = isWord
    ? `the length of ${name}, such as 1 <= |${name}| <= 100`
    : `${name}, such as 1 <= ${name} <= 100`;
  if (range[0] <= -UNLIMITED || range[1] >= UNLIMITED) {
    const which =
      range[0] > -UNLIMITED ? 'an upper limit' : range[1] < UNLIMITED ? 'a lower limit' : 'limits';
    throw new Refusal(`Give ${which} for ${what}.`);
  }
  if (range[0] > range[1]) throw new Refusal(`The limits of ${name} allow no value.`);
}

/** It holds one bound at each end. One that is an earlier number is preferred, as a reduction moves with it. */
function fieldOf(
  { range, lows, highs, closes }: Variable,
  fields: Record<string, Field>,
  variables: Variables,
): Field {
  const isNumber = (name: string) =>
    name === POSITION || (!variables.get(name)!.list && fields[name]?.shape.kind === 'int');
  const [min, max] = [lows, highs].map((terms, end): Linear => {
    const named = terms.map(linearOf).find((term) => term && isNumber(term.name));
    return (
      named ?? {
        plus: Number.isSafeInteger(Number(range[end])) ? Number(range[end]) : String(range[end]),
      }
    );
  });
  for (const condition of closes) {
    if (condition.kind === 'alphabet') return { shape: text(condition.alphabet), min, max };
    if (condition.kind === 'among' && typeof condition.values[0] === 'string')
      return { shape: choice(condition.values as string[]), min, max };
  }
  return { shape: int(), min, max };
}

/** Throws a `Refusal` that says what is missing. */
export function planOf(notation: string, slots: Slots, lines: Line[]): Plan {
  const variables: Variables = new Map();
  for (const [name, slot] of slots)
    variables.set(name, {
      ...slot,
      range: [-UNLIMITED, UNLIMITED],
      lows: [],
      highs: [],
      tests: [],
      closes: [],
    });
  const conditions = lines.flatMap(({ text: line, conditions = [] }) =>
    conditions.map((condition) => ({ ...condition, line })),
  );
  for (const condition of conditions) {
    const variable = closerOf(variables, namesOf(condition)) as Variable;
    variable.closes.push(condition);
    addCondition(variable, condition);
  }
  for (const condition of conditions)
    if (condition.kind === 'connected' || condition.kind === 'simple')
      limitEdges(variables, condition.kind, condition.names, condition.line);
  limitParts(variables);
  passBoundsBack(variables);

  const fields: Record<string, Field> = {};
  for (const variable of variables.values()) {
    narrow(variable, variables);
    fields[variable.name] = fieldOf(variable, fields, variables);
  }
  return { layout: layoutOf(notation, fields), variables };
}
