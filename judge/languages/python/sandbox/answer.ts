import type { JsonText } from '../../../base/json.ts';
import { ANSWER_LIMIT, NESTING_LIMIT } from '../../../base/limits.ts';

/** Python writes `2.0`, `1e-07` and `"\u00e9"` where JavaScript writes `2`, `1e-7` and `"é"`. */
const SPELT_OTHERWISE = /\d[.e]|\\u/;

/** Python's JSON as the judge would write it. Gives nothing for an answer too large or deep to compare. */
export function canonical(text: string): JsonText | undefined {
  if (text.length > ANSWER_LIMIT || depthOf(text) > NESTING_LIMIT) return undefined;
  return SPELT_OTHERWISE.test(text) ? JSON.stringify(JSON.parse(text)) : text;
}

function depthOf(text: string): number {
  let [depth, deepest, inString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '[' || character === '{') deepest = Math.max(deepest, ++depth);
    else if (character === ']' || character === '}') depth--;
  }
  return deepest;
}
