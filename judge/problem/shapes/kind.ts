import type { Json } from '../../base/json.ts';
import { clip, counted, numeral } from '../../base/text.ts';
import { isLimited, type Range } from './shape.ts';

/** What each kind of shape can do. `name` is a place such as `grid[2][0]`. */
export interface Kind<Shape, Value = Json> {
  /** The first rule that `value` breaks, as a sentence. */
  check(shape: Shape, value: unknown, name: string): string | undefined;
  /** The rules, as Markdown sentences. */
  describe(shape: Shape, name: string): string[];
  /** Values one step simpler than a valid one, large steps first. They need not be valid. */
  smaller(shape: Shape, value: Value): Iterable<Value>;
}

export const within = (value: number, [min, max]: Range): boolean => value >= min && value <= max;

export const showRange = ([min, max]: Range): string =>
  min === max ? numeral(min) : `${numeral(min)} to ${numeral(max)}`;

export const showCount = (range: Range, one: string, many = `${one}s`): string =>
  `${showRange(range)} ${range[1] === 1 ? one : many}`;

/** A sentence that states these ranges. There is none if one of them has an end that nobody set. */
export const stating = (ranges: Range[], sentence: string): string[] =>
  ranges.flat().every(isLimited) ? [sentence] : [];

export function mismatch(name: string, wanted: string, value: unknown): string {
  const shown = typeof value === 'number' ? String(value) : JSON.stringify(value);
  return `${name} must be ${wanted}, but is ${clip(shown, 40)}.`;
}

export function checkLength(value: unknown, range: Range, name: string, noun: string) {
  if (!Array.isArray(value)) return mismatch(name, `a list of ${noun}s`, value);
  if (within(value.length, range)) return undefined;
  return `${name} must have ${showCount(range, noun)}, but has ${counted(value.length, noun)}.`;
}

/** The first complaint about any item. */
export function checkEach<T>(items: T[], check: (item: T, index: number) => string | undefined) {
  for (let index = 0; index < items.length; index++) {
    const complaint = check(items[index], index);
    if (complaint) return complaint;
  }
}

export function checkDistinct(items: Json[], place: (index: number) => string) {
  const firstAt = new Map<string, number>();
  return checkEach(items, (item, index) => {
    const key = JSON.stringify(item);
    const earlier = firstAt.get(key);
    firstAt.set(key, index);
    if (earlier === undefined) return undefined;
    return `${place(index)} repeats ${place(earlier)} (${clip(key, 40)}), but all must differ.`;
  });
}
