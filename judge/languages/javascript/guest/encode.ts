import type { NotJson } from '../../../base/json.ts';
import { ANSWER_LIMIT, NESTING_LIMIT } from '../../../base/limits.ts';
import { inspect, isTypedArray } from './inspect.ts';

const NOT_JSON = Symbol();

/**
 * A returned value as JSON text. Where `JSON.stringify` would misreport it (undefined, NaN, a hole,
 * a cycle, `toJSON`, a Map…) or it is huge, the text is that of a {@link NotJson}.
 */
export function encode(returned: unknown): string {
  let room = ANSWER_LIMIT;

  function spend(characters: number): void {
    room -= characters;
    if (room < 0) throw NOT_JSON;
  }

  function write(value: unknown, depth: number): string {
    if (typeof value === 'string') {
      spend(value.length + 3);
      return JSON.stringify(value);
    }
    if (value === null || typeof value === 'boolean' || Number.isFinite(value)) {
      spend(2);
      return `${value}`;
    }
    if (typeof value !== 'object' || depth > NESTING_LIMIT) throw NOT_JSON;

    if (Array.isArray(value) || isTypedArray(value)) {
      spend(2);
      if (value.length > room / 2) throw NOT_JSON;
      const items = [];
      for (let i = 0; i < value.length; i++) items.push(write(value[i], depth + 1));
      return `[${items.join()}]`;
    }
    if (!isPlain(value)) throw NOT_JSON;
    const fields = Object.entries(value).map(
      ([key, field]) => `${write(key, depth)}:${write(field, depth + 1)}`,
    );
    return `{${fields.join()}}`;
  }

  try {
    return write(returned, 0);
  } catch (error) {
    if (error !== NOT_JSON) throw error;
    return JSON.stringify({ notJson: inspect(returned, 2000) } satisfies NotJson);
  }
}

function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
