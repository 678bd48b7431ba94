/** Values as a proof shows them, kept short however large the input is. */
import type { Json } from '../../judge/base/json.ts';
import { clip } from '../../judge/base/text.ts';
import type { RowScene } from '../../judge/problem/scene.ts';
import { type Marks, rowScene } from '../../judge/problem/shapes/picture.ts';

const MOST_LETTERS = 40;
const MOST_LISTED = 8;
const MOST_DRAWN = 200;

export const quoted = (text: string): string => JSON.stringify(clip(text, MOST_LETTERS));

export const listed = (items: (number | string)[]): string =>
  (items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED), '…'] : items).join(', ');

/** Nothing for a row that is too long to read. */
export const shortRow = (items: ArrayLike<Json>, marks?: Marks): RowScene | undefined =>
  items.length > 0 && items.length <= MOST_DRAWN ? rowScene(items, marks) : undefined;
