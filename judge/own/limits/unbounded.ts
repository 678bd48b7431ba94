import type { Bounds } from './bounds.ts';
import { typeAt, type Types } from './limits.ts';
import type { Rule } from './rules.ts';
import { hull } from './shapes.ts';
import { keyOf, lengthOf, type Place, placeOf, within } from './terms.ts';

/** The parts of the parameters for which any value would be made up, in words. */
export function unboundedIn(types: Types, rules: Rule[], bounds: Bounds): string[] {
  const isOpen = (place: Place) => !hull(place, bounds).every(Number.isFinite);

  function partsOf(place: Place): string[] {
    const [type = '', name] = [typeAt(types, place), keyOf(place).replaceAll('[]', '[i]')];
    const kinds = rules.flatMap((rule) =>
      rule.kind !== 'compare' && keyOf(rule.place) === keyOf(place) ? rule.kind : [],
    );
    if (kinds.includes('among') || type === 'boolean') return [];
    if (type === 'int' || type === 'float') return isOpen(place) ? [name] : [];
    const length =
      type !== 'char' && bounds(lengthOf(place))[1] === Infinity ? [`the length of ${name}`] : [];
    if (type === 'string' || type === 'char')
      return [...length, ...(kinds.includes('alphabet') ? [] : [`the characters of ${name}`])];
    return type ? [...length, ...partsOf(within(place, 'item'))] : [];
  }
  return Object.keys(types).map(placeOf).flatMap(partsOf);
}
