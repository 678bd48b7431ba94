/**
 * Moves random arguments towards rules that join several of them, which chance alone seldom meets.
 * It promises nothing: what it gives is still checked.
 */
import type { Json } from '../../base/json.ts';
import type { Random } from '../../base/random.ts';
import type { Bounds } from './bounds.ts';
import {
  type Binding,
  bindingsOf,
  evaluate,
  leadOf,
  RELATIONS,
  type Rule,
  slotAt,
  valueAt,
  type Values,
} from './rules.ts';
import { type Place, placesIn, type Term } from './terms.ts';

/** One change can undo another, so all are made again. */
const ROUNDS = 3;

/** No list is stretched further to meet a rule. */
const MOST_ITEMS = 20_000;

interface Fitting {
  values: Values;
  bounds: Bounds;
  random: Random;
}

/** A list grows by copies of its own items. */
function resized(items: Json[] | string, length: number, random: Random): Json {
  if (items.length === 0 || length > MOST_ITEMS) return items;
  const grown = Array.from({ length }, (_, at) =>
    at < items.length ? items[at] : structuredClone(items[random.int(0, items.length - 1)]),
  );
  return typeof items === 'string' ? grown.join('') : grown;
}

function put({ values, random }: Fitting, place: Place, binding: Binding, value: Json): void {
  const { holder, key } = slotAt(values, place, binding);
  if (holder?.[key] === undefined) return;
  holder[key] = place.isLength ? resized(holder[key] as Json[], value as number, random) : value;
}

/** Gives the place a value in its own range and in the given one, if there is any. */
function move(fitting: Fitting, place: Place, binding: Binding, from: number, to: number): boolean {
  const { values, bounds, random } = fitting;
  const now = valueAt(values, place, binding);
  const [least, most] = [
    Math.max(bounds(place)[0], Math.ceil(from)),
    Math.min(bounds(place)[1], Math.floor(to)),
  ];
  if (typeof now !== 'number' || !(least <= most)) return false;
  // A small case stays small.
  const nearest = Math.min(Math.max(now, least), most);
  const reach = Math.abs(nearest) + 2;
  const [low, high] = [Math.max(least, nearest - reach), Math.min(most, nearest + reach)];
  if (!Number.isSafeInteger(low) || !Number.isSafeInteger(high)) return false;
  put(fitting, place, binding, random.int(low, high));
  return true;
}

/** A number is changed sooner than a length, and an item sooner than what all the items share. */
const reluctance = (term: Term): number =>
  term.kind === 'place'
    ? 3 * Number(term.isLength) - term.steps.filter((step) => typeof step === 'string').length
    : Infinity;

function fitComparison(fitting: Fitting, rule: Rule & { kind: 'compare' }, binding: Binding): void {
  const { left, relation, right } = rule;
  const [a, b] = [left, right].map((term) => evaluate(term, fitting.values, binding));
  if (RELATIONS[relation](a, b)) return;
  const gap = relation === '<' ? 1 : 0;
  const isBelow = relation !== '==';
  const moves: [Term, number, number][] =
    relation === '!='
      ? [
          [left, -Infinity, b - 1],
          [right, -Infinity, a - 1],
          [left, b + 1, Infinity],
        ]
      : [
          [left, isBelow ? -Infinity : b, b - gap],
          [right, a + gap, isBelow ? Infinity : a],
        ];
  const isMoved = moves
    .sort(([one], [other]) => reluctance(one) - reluctance(other))
    .some(([term, from, to]) => term.kind === 'place' && move(fitting, term, binding, from, to));
  // Such as `n % 2 == 0`, where a step to either side may do.
  const [inner] = isMoved || left.kind !== 'call' ? [] : placesIn(left);
  const now = inner && evaluate(inner, fitting.values, binding);
  if (inner) move(fitting, inner, binding, now - 1, now + 1);
}

function fitDistinct(fitting: Fitting, place: Place): void {
  const { values, bounds, random } = fitting;
  const bindings = bindingsOf(values, place);
  const [least, most] = bounds(place);
  const seen = new Set<string>();
  for (const binding of bindings) {
    let value = valueAt(values, place, binding);
    for (let tries = 0; typeof value === 'number' && seen.has(`${value}`) && tries < 20; tries++) {
      const step = random.int(-bindings.length, bindings.length);
      value = Math.min(Math.max(value + step, least), most);
      put(fitting, place, binding, value);
    }
    seen.add(JSON.stringify(value));
  }
  const { holder, key } = slotAt(values, { ...place, steps: [] }, {});
  if (seen.size === bindings.length || place.steps.length !== 1) return;
  const items = holder![key] as Json[] | string;
  const kept = [...new Map([...items].map((item) => [JSON.stringify(item), item])).values()];
  holder![key] = typeof items === 'string' ? kept.join('') : kept;
}

/** Changes `values` in place. */
export function fit(rules: Rule[], fitting: Fitting): void {
  const { values, random } = fitting;
  for (let round = 0; round < ROUNDS; round++) {
    for (const rule of rules) {
      if (rule.kind === 'distinct') fitDistinct(fitting, rule.place);
      if (rule.kind === 'distinct' || rule.kind === 'alphabet') continue;
      for (const binding of bindingsOf(values, leadOf(rule))) {
        if (rule.kind === 'compare') {
          fitComparison(fitting, rule, binding);
          continue;
        }
        const value = valueAt(values, rule.place, binding);
        if (rule.kind === 'sorted') (value as number[])?.sort((a, b) => (a - b) * rule.direction);
        else if (!rule.values.includes(value as string))
          put(fitting, rule.place, binding, random.pick(rule.values));
      }
    }
  }
}
