/** What a line of limits comes to, and whether given arguments keep to it. */
import type { Json } from '../../base/json.ts';
import { indicesOf, OPERATIONS, type Place, placesIn, type Term } from './terms.ts';

export type Relation = '<' | '<=' | '==' | '!=';

export type Rule =
  | { kind: 'compare'; left: Term; relation: Relation; right: Term }
  | { kind: 'among'; place: Place; values: (string | number)[] }
  | { kind: 'alphabet'; place: Place; alphabet: string }
  /** All the values at the place differ. */
  | { kind: 'distinct'; place: Place }
  | { kind: 'sorted'; place: Place; direction: 1 | -1 };

export const compare = (left: Term, relation: Relation, right: Term): Rule => ({
  kind: 'compare',
  left,
  relation,
  right,
});

/** Arguments by name. A tree is the list of its values. */
export type Values = Record<string, Json>;

/** A value for each name that stands for an index. */
export type Binding = Record<string, number>;

export const placesOfRule = (rule: Rule): Place[] =>
  rule.kind === 'compare' ? [rule.left, rule.right].flatMap(placesIn) : [rule.place];

/** The place over whose indices a rule ranges. */
export const leadOf = (rule: Rule): Place =>
  placesOfRule(rule).reduce((a, b) => (indicesOf(b).length > indicesOf(a).length ? b : a));

/** What holds the value at a place, and its key there. */
export function slotAt(values: Values, { name, steps }: Place, binding: Binding) {
  const keys = [name, ...steps.map((step) => (typeof step === 'number' ? step : binding[step]))];
  const key = keys.pop()!;
  const holder = keys.reduce<Values | undefined>((held, next) => held?.[next] as never, values);
  return { holder, key };
}

export function valueAt(values: Values, place: Place, binding: Binding): Json | undefined {
  const { holder, key } = slotAt(values, place, binding);
  const value = holder?.[key];
  return place.isLength ? (value as Json[] | undefined)?.length : value;
}

export function bindingsOf(values: Values, place: Place): Binding[] {
  let bindings: Binding[] = [{}];
  for (const [depth, step] of place.steps.entries()) {
    if (typeof step === 'number' || place.steps.indexOf(step) < depth) continue;
    const holder = { ...place, steps: place.steps.slice(0, depth), isLength: true };
    bindings = bindings.flatMap((binding) =>
      Array.from({ length: Number(valueAt(values, holder, binding) ?? 0) }, (_, index) => ({
        ...binding,
        [step]: index,
      })),
    );
  }
  return bindings;
}

export function evaluate(term: Term, values: Values, binding: Binding): number {
  if (term.kind === 'number') return term.value;
  if (term.kind === 'place') return (valueAt(values, term, binding) ?? NaN) as number;
  const [a, b] = term.args.map((arg) => evaluate(arg, values, binding));
  return OPERATIONS[term.name](a, b);
}

export const RELATIONS: Record<Relation, (a: number, b: number) => boolean> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
};

export function holds(rule: Rule, values: Values): boolean {
  const bindings = bindingsOf(values, leadOf(rule));
  if (rule.kind === 'compare') {
    const { left, relation, right } = rule;
    return bindings.every((binding) =>
      RELATIONS[relation](evaluate(left, values, binding), evaluate(right, values, binding)),
    );
  }
  const found = bindings.map((binding) => valueAt(values, rule.place, binding));
  switch (rule.kind) {
    case 'among':
      return found.every((value) => rule.values.includes(value as string));
    case 'alphabet':
      return found.every((text) => [...String(text)].every((one) => rule.alphabet.includes(one)));
    case 'distinct':
      return new Set(found.map((value) => JSON.stringify(value))).size === found.length;
    case 'sorted':
      return (found as number[][]).every((items) =>
        items.every((item, at) => at === 0 || (item - items[at - 1]) * rule.direction >= 0),
      );
  }
}
