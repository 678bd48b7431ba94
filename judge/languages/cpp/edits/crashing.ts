/** What the faults of a checked build mean. A wrong name or type is a compile error, and never gets here. */
import type { Crashing } from '../../syntax/crashes/faults.ts';

export const crashing: Crashing = {
  faults: [
    ['null', /^NullPointer/],
    ['index', /^OutOfBounds: Uses index (?<at>-?\d+) of .* of (?<length>[\d,]+) item/],
    ['key', /^out_of_range: .*key not found/],
    ['index', /^OutOfBounds: Uses index|^out_of_range: .*(vector|deque|array)/],
    ['empty', /^EmptyContainer/],
    ['zero', /^DivisionByZero/],
    ['no-return', /^MissingReturn/],
    ['overflow', /^StackOverflow/],
  ],
  nothing: /^(nullptr|NULL)$/,
  falsy: /^(nullptr|NULL|false|0)$/,
  sorts: [
    ['list', /^\[/],
    ['text', /^"/],
    ['map', /^\{(\}|.*?: )/],
    ['set', /^\{/],
  ],
  codeOf: (text) => (/^'.'$/.test(text) ? text.charCodeAt(1) : undefined),
  leastIndex: () => 0,
  self: 'this',
  lengths: /^(s?size|length)$/,
  ends: /^(pop(_back|_front)?|top|front|back)$/,
  picks: /^at$/,
  sized: /^[^=]*(\w\s*[([][^)\]]|\barray\s*<)|=\s*(std::)?vector\b.*\(/,
  counts: /;/,
  hasItems: (list) => `!${list}.empty()`,
  isEmpty: (list) => `${list}.empty()`,
};
