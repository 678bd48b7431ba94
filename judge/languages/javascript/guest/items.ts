/** A library's collection has a method under this key that lists its items without side effects. */
export const ITEMS = Symbol.for('frontier.items');

export function listAs<T extends object>(prototype: T, items: (collection: T) => unknown[]): void {
  Object.defineProperty(prototype, ITEMS, {
    value(this: T) {
      return items(this);
    },
  });
}

export const itemsOf = (value: object): unknown[] | undefined =>
  (value as Record<symbol, (() => unknown[]) | undefined>)[ITEMS]?.();
