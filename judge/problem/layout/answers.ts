/** Finds the query or test that a wrong output first fails, where the output has a line for each. */
import { clip, numeral } from '../../base/text.ts';
import { differenceBetween, LAYOUT_RULES } from '../compare-output.ts';
import {
  type Layout,
  lengthOf,
  type ListPart,
  partsFor,
  type RowsPart,
  TAG,
  type Token,
  type Values,
} from './layout.ts';
import { printInput } from './print.ts';
import { readInput } from './read.ts';
import { without } from './shrink.ts';

export interface WrongAnswer {
  /** Which query or test it is, and what was printed for it. */
  text: string;
  /** The input, cut after it. */
  upTo(): string;
  /** The input, with no other query or test. */
  alone(): string;
}

/** Such as ` (a = 2, b = 5)`. Nothing for a test with lists of its own. */
function showAsked(part: ListPart | RowsPart, asked: Values | Token): string {
  if (part.kind === 'list') return ` (${part.name} = ${clip(String(asked), 24)})`;
  const row = asked as Values;
  const parts = partsFor(part.parts, row).filter(({ kind }) => kind !== 'break');
  const pairs = parts.flatMap((one) =>
    one.kind === 'one' ? `${one.name} = ${clip(String(row[one.name]), 24)}` : [],
  );
  return pairs.length > 0 && pairs.length === parts.length ? ` (${pairs.join(', ')})` : '';
}

/** Nothing if all of them are answered rightly, and the output only goes on for too long. */
export function firstWrongAnswer(
  layout: Layout,
  input: string,
  output: string,
  answer: string,
): WrongAnswer | undefined {
  const difference = layout.answers && differenceBetween(output, answer, LAYOUT_RULES);
  const right = difference && answer.slice(...difference.answer);
  if (!difference || !right) return undefined;
  const { each, noun, tags } = layout.answers!;
  const part = layout.parts.find(
    (one): one is ListPart | RowsPart => 'name' in one && one.name === each,
  )!;
  const values = readInput(layout, input);
  const asked = values[each] as Values[];
  const line = answer.slice(0, difference.answer[0]).split('\n').length - 1;
  const at = tags
    ? [...asked.keys()].filter((one) => tags.includes(asked[one][TAG] as string))[line]
    : line;
  if (!(at < asked.length)) return undefined;

  const size = lengthOf(part).name;
  const drop = (from: Values, start: number, count: number) =>
    size ? without(layout, layout.parts, from, size, [start, count]) : from;
  const upTo = () => drop(values, at + 1, asked.length - at - 1);
  const mine = output.slice(...difference.output);
  const place = `${noun} ${numeral(at + 1)}${showAsked(part, asked[at])}`;
  return {
    text: mine
      ? `For ${place} you printed ${clip(mine, 40)}, and the answer is ${clip(right, 40)}.`
      : `Your output ends before ${place}, whose answer is ${clip(right, 40)}.`,
    upTo: () => printInput(layout, upTo()),
    alone: () => printInput(layout, drop(upTo(), 0, at)),
  };
}
