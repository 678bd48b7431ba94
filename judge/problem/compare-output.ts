/** Compares printed output as the ICPC default checker does. */
import { Refusal } from '../base/fault.ts';
import { clip } from '../base/text.ts';

export interface OutputRules {
  isCaseSensitive: boolean;
  isSpaceSensitive: boolean;
  absolute?: number;
  relative?: number;
  /** Either will do, but only where the answer is not written as a whole number. */
  decimals?: { absolute: number; relative: number };
}

/** For the catalogue's problems: tokens are compared as text, and spaces and line breaks are alike. */
export const LAYOUT_RULES: OutputRules = { isCaseSensitive: true, isSpaceSensitive: false };

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

export function readFlags(flags: string[]): OutputRules {
  const rules: OutputRules = { isCaseSensitive: false, isSpaceSensitive: false };
  for (let at = 0; at < flags.length; at++) {
    const flag = flags[at];
    const [isTolerance, kind] = /^float_(absolute_|relative_|)tolerance$/.exec(flag) ?? [];
    if (flag === 'case_sensitive') rules.isCaseSensitive = true;
    else if (flag === 'space_change_sensitive') rules.isSpaceSensitive = true;
    else if (!isTolerance)
      throw new Refusal(`The default checker has no flag "${clip(flag, 40)}".`);
    else if (!DECIMAL.test(flags[++at] ?? ''))
      throw new Refusal(`${flag} needs a number after it.`);
    if (isTolerance && kind !== 'relative_') rules.absolute = Number(flags[at]);
    if (isTolerance && kind !== 'absolute_') rules.relative = Number(flags[at]);
  }
  return rules;
}

export type Span = [start: number, end: number];

/** Where two texts first differ. An empty span is the end of its text. */
export interface Difference {
  output: Span;
  answer: Span;
}

const lowered = (token: string): string =>
  token.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

function isSameToken(
  output: string,
  answer: string,
  { isCaseSensitive, absolute, relative, decimals }: OutputRules,
): boolean {
  if (output === answer) return true;
  if (decimals && answer.includes('.') && DECIMAL.test(answer) && DECIMAL.test(output)) {
    if (
      Math.abs(+output - +answer) <=
      Math.max(decimals.absolute, decimals.relative * Math.abs(+answer))
    )
      return true;
  }
  if ((absolute ?? relative) !== undefined && DECIMAL.test(answer) && Number.isFinite(+answer)) {
    const error = DECIMAL.test(output) ? Math.abs(+output - +answer) : NaN;
    return (
      error <= (absolute ?? -1) || (relative !== undefined && error <= relative * Math.abs(+answer))
    );
  }
  return !isCaseSensitive && lowered(output) === lowered(answer);
}

export function differenceBetween(
  output: string,
  answer: string,
  rules: OutputRules,
): Difference | undefined {
  if (output === answer) return undefined;
  const piece = rules.isSpaceSensitive ? /[^ \t-\r]+|[ \t-\r]+/g : /[^ \t-\r]+/g;
  const [mine, right] = [output, answer].map((text) => text.matchAll(piece));
  const spanOf = (text: string, match?: RegExpExecArray): Span =>
    match ? [match.index, match.index + match[0].length] : [text.length, text.length];
  for (;;) {
    const [a, b] = [mine.next().value, right.next().value];
    if (!a && !b) return undefined;
    if (!a || !b || !isSameToken(a[0], b[0], rules))
      return { output: spanOf(output, a), answer: spanOf(answer, b) };
  }
}

export function tellDifference(output: string, answer: string, difference: Difference): string {
  const [mine, right] = [
    output.slice(...difference.output),
    answer.slice(...difference.answer),
  ].map((token) => token && JSON.stringify(clip(token, 40)));
  const lineIn = (text: string, [start]: Span) => text.slice(0, start).split('\n').length;
  if (!mine)
    return `Your output ends where the answer goes on with ${right}, on its line ${lineIn(answer, difference.answer)}.`;
  return `On line ${lineIn(output, difference.output)} you printed ${mine}, where the answer ${right ? `has ${right}` : 'has ended'}.`;
}
