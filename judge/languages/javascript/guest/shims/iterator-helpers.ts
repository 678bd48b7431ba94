/**
 * When a lazy helper is stopped early, QuickJS calls `return` on its source without looking whether
 * there is one. The iterators of arrays, sets and maps have none, so a helper is given a stand-in.
 */
import { replaceMethods } from './replace.ts';

type Source = Iterator<unknown>;
type Helper = (this: Source, argument: unknown) => Source;

const prototype: Record<string, Helper> = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
const { map, filter, take, drop, flatMap } = prototype;

const finish = () => ({ value: undefined, done: true as const });

const closable = (source: Source): Source =>
  source.return ? source : { next: source.next.bind(source), return: finish };

/** What is neither iterable nor an iterator is left for the built-in to refuse. */
function closableItems(items: Partial<Source & Iterable<unknown>>): unknown {
  if (Object(items) !== items) return items;
  return closable(items[Symbol.iterator]?.() ?? (items as Source));
}

export default replaceMethods([
  prototype,
  {
    map(this: Source, change: unknown) {
      return map.call(closable(this), change);
    },
    filter(this: Source, keeps: unknown) {
      return filter.call(closable(this), keeps);
    },
    take(this: Source, count: unknown) {
      return take.call(closable(this), count);
    },
    drop(this: Source, count: unknown) {
      return drop.call(closable(this), count);
    },
    flatMap(this: Source, expand: unknown) {
      if (typeof expand !== 'function') return flatMap.call(this, expand);
      return flatMap.call(closable(this), (item: unknown, at: number) =>
        closableItems(expand(item, at)),
      );
    },
  },
]);
