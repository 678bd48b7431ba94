import { type JsonText, showValue, typeOfValue } from '../json.ts';
import type { Diagnosis } from './explanation.ts';

/** What a program returned for one case. */
export interface Observation {
  expected: JsonText;
  actual: JsonText;
}

export const SEVERAL = 3;

/** Hints are Markdown, and this is the only text in them that a user's program made. */
const quoted = (text: JsonText): string => {
  const shown = showValue(text);
  return /^[\w"[\]. -]{1,20}$/.test(shown) ? `\`${shown}\`` : 'something else';
};

/** Mistakes that look the same in any problem. `impossible` is the answer that means "no way". */
export function genericDiagnosis(all: Observation[], impossible?: JsonText): Diagnosis | undefined {
  const wrong = all.filter(({ expected, actual }) => expected !== actual);
  const possible = all.filter(({ expected }) => expected !== impossible);
  if (wrong.length < SEVERAL) return undefined;
  const [first] = wrong;

  if (
    possible.length >= SEVERAL &&
    possible.every(({ actual }) => showValue(actual) === 'undefined')
  ) {
    return {
      id: 'nothing-returned',
      hint: 'Your function returns nothing. Printing the answer is not enough, and a `return` inside a callback or a helper leaves only that function.',
    };
  }

  const isOnlyImpossible =
    wrong.length === all.length - possible.length &&
    wrong.every(({ expected, actual }) => expected === impossible && actual === first.actual);
  if (isOnlyImpossible && possible.length >= SEVERAL) {
    return {
      id: 'wrong-impossible',
      hint: `Your answer is right whenever there is one. When there is none, return \`${impossible}\`: you return ${quoted(first.actual)}.`,
    };
  }

  const [given, wanted] = [possible[0]?.actual, possible[0]?.expected].map(
    (t) => t && typeOfValue(t),
  );
  const isWrongType = possible.every(
    ({ expected, actual }) => typeOfValue(actual) === given && typeOfValue(expected) !== given,
  );
  if (isWrongType && possible.length >= SEVERAL && given !== 'other' && given !== 'null') {
    return {
      id: 'wrong-type',
      hint: `Your function returns a value of type ${given}, but the answer is of type ${wanted}.`,
    };
  }

  // A program may well treat a trivial input apart, and so get its answer right.
  const error = ({ expected, actual }: Observation) => Number(actual) - Number(expected);
  const answers = new Set(wrong.map(({ expected }) => expected));
  const isOffByOne =
    Math.abs(error(first)) === 1 &&
    answers.size >= SEVERAL &&
    wrong.every((one) => error(one) === error(first)) &&
    possible.every((one) => error(one) === error(first) || Number(one.expected) <= 1);
  if (isOffByOne) {
    return {
      id: 'off-by-one',
      hint: `Your answer is always one too ${error(first) > 0 ? 'high' : 'low'}. Check what the start counts as, and whether the count goes up before or after you test for the goal.`,
    };
  }
}
