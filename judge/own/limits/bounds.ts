/** The range that the rules leave to each number and length, whatever the others are. */
import type { Range } from '../../problem/shapes/shape.ts';
import { typeAt, type Types } from './limits.ts';
import type { Rule } from './rules.ts';
import { keyOf, type Place, rangeOf, type Term, UNBOUNDED } from './terms.ts';

export type Bounds = (place: Place) => Range;

/** A bound passes along a chain such as `a <= b <= c <= 9` one link in each round. */
const ROUNDS = 6;

export function boundsOf(rules: Rule[], types: Types): Bounds {
  const ranges = new Map<string, Range>();
  const bounds: Bounds = (place) => {
    const general = { ...place, steps: place.steps.map(String) };
    const found = [place, general].map((one) => ranges.get(keyOf(one)) ?? UNBOUNDED);
    const least = Math.max(found[0][0], found[1][0], place.isLength ? 0 : -Infinity);
    return [least, Math.min(found[0][1], found[1][1])];
  };

  function narrow(term: Term, least: number, most: number, isStrict = false): void {
    if (term.kind !== 'place') return;
    // A limit on the diagonal says nothing of the other cells.
    const indices = term.steps.filter((step) => typeof step === 'string');
    if (new Set(indices).size < indices.length) return;
    if (typeAt(types, term) === 'int') {
      least = isStrict ? Math.floor(least) + 1 : Math.ceil(least);
      most = isStrict ? Math.ceil(most) - 1 : Math.floor(most);
    }
    const before = bounds(term);
    const after: Range = [Math.max(before[0], least) + 0, Math.min(before[1], most) + 0];
    if (after[0] <= after[1]) ranges.set(keyOf(term), after);
  }

  for (let round = 0; round < ROUNDS; round++) {
    for (const rule of rules) {
      if (rule.kind === 'among' && typeof rule.values[0] === 'number') {
        const values = rule.values as number[];
        narrow(rule.place, Math.min(...values), Math.max(...values));
      }
      if (rule.kind !== 'compare' || rule.relation === '!=') continue;
      const [left, right] = [rule.left, rule.right].map((term) => rangeOf(term, bounds));
      const isEqual = rule.relation === '==';
      narrow(rule.left, isEqual ? right[0] : -Infinity, right[1], rule.relation === '<');
      narrow(rule.right, left[0], isEqual ? left[1] : Infinity, rule.relation === '<');
    }
  }
  return bounds;
}
