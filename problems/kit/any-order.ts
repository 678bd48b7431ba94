/** Checks for answers that are collections, in which order does not count but copies do. */
import type { Json } from '../../judge/base/json.ts';
import { clip, counted } from '../../judge/base/text.ts';

type Check = (actual: Json, expected: Json) => string | undefined;

const comparing =
  (keyOf: (item: Json) => string): Check =>
  (actual, expected) => {
    if (!Array.isArray(actual)) return 'The answer must be a list.';
    const [mine, right] = [actual, expected as Json[]].map((items) => {
      const copies = new Map<string, Json[]>();
      for (const item of items) {
        const key = keyOf(item);
        (copies.get(key) ?? copies.set(key, []).get(key)!).push(item);
      }
      return copies;
    });
    for (const [key, [item]] of [...mine, ...right]) {
      const [has, needs] = [mine, right].map((copies) => copies.get(key)?.length ?? 0);
      if (has === needs) continue;
      const shown = clip(JSON.stringify(item), 60);
      if (needs === 0) return `${shown} does not belong in the answer.`;
      if (has === 0) return `${shown} is missing.`;
      return `You have ${shown} ${counted(has, 'time')}, and the answer has it ${counted(needs, 'time')}.`;
    }
  };

/** Each item keeps its own order. */
export const inAnyOrder = comparing((item) => JSON.stringify(item));

/** Within each item too. */
export const inAnyOrderThroughout = comparing((item) =>
  JSON.stringify(Array.isArray(item) ? item.map((part) => JSON.stringify(part)).sort() : item),
);
