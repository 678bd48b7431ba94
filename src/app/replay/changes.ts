import type { Preview } from '../../../judge/wasm/recording.ts';

const summary = ({ text, size, digest, grid }: Preview) =>
  JSON.stringify([text, size, digest, grid]);

/** `before` is null for a new value, and undefined if there is nothing to compare with. */
export function changeOf(value: Preview, before?: Preview | null) {
  if (before === undefined) return undefined;
  if (before === null) return 'new';
  if (summary(before) !== summary(value)) return 'changed';
  return value.partial ? 'unknown' : undefined;
}

/** An item's earlier self. A Map's entries move up when one is deleted, so its label finds it. */
export function earlierItem(before: Preview | null | undefined, label: string, index: number) {
  if (!before?.items) return undefined;
  const { items, size = 0 } = before;
  const item = items[index]?.[0] === label ? items[index] : items.find(([name]) => name === label);
  // It may have been among the items that were not listed.
  return item?.[1] ?? (items.length < size ? undefined : null);
}
