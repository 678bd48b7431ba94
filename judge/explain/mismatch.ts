import { type Json, type JsonText, showValue, typeOfValue } from '../base/json.ts';
import { clip } from '../base/text.ts';
import type { Definition } from '../problem/problem.ts';

const brief = (value: Json | undefined): string =>
  value === undefined ? 'nothing' : clip(showValue(JSON.stringify(value)), 40);

/** The first place, such as `[2][0]`, at which two lists part. */
function firstMismatch(actual: Json[], expected: Json[], path = ''): string | undefined {
  for (let i = 0; i < Math.max(actual.length, expected.length); i++) {
    const [mine, right, place] = [actual[i], expected[i], `${path}[${i}]`];
    if (Array.isArray(mine) && Array.isArray(right)) {
      const inner = firstMismatch(mine, right, place);
      if (inner) return inner;
    } else if (mine !== right) {
      return `At ${place} you have ${brief(mine)}, and the answer has ${brief(right)}.`;
    }
  }
}

/** A sentence on what the user returned. Of a long list, only the place that is wrong matters. */
export function tellMismatch({ check }: Definition, actual: JsonText, expected: JsonText): string {
  const areLists = [actual, expected].every((text) => typeOfValue(text) === 'array');
  // Where several answers are right, a difference from this one is no fault.
  const mismatch = areLists && !check && firstMismatch(JSON.parse(actual), JSON.parse(expected));
  return mismatch || `You returned ${clip(showValue(actual), 40)}.`;
}
