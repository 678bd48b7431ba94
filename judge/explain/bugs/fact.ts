import type { Json } from '../../base/json.ts';
import type { Writer } from '../../languages/edit.ts';

export interface Example {
  args: Json[];
  expected: Json;
}

export interface Fact {
  /** Completes "when…". */
  text: string;
  /** Where the text, and its opposite's, go on with "is": what they are about. */
  subject?: string;
  /** All that follows "is" is one value. */
  isValue?: boolean;
  /** Its opposite, where that reads well. */
  otherwise?: string;
  holds(example: Example): boolean;
  /** From 0, for the simplest. */
  complexity: number;
  /**
   * Where it is less than something to act on. One that tells `little` is told only if it parts the
   * cases almost exactly. One that tells `nothing` is never told, but may still be a missing check.
   */
  tells?: 'little' | 'nothing';
  /** The same, as a condition in the user's language. */
  code?(write: Writer, params: string[]): string;
}

/** A number or a short text that can be read off a case. */
export interface Term {
  text: string;
  of(example: Example): Json | undefined;
  complexity: number;
  code?: Fact['code'];
}

const MOST_VALUES = 8;

export const shown = (value: Json | undefined): string => `\`${JSON.stringify(value)}\``;

export const asList = (value: Json): Json[] => value as Json[];

/** How often each comes up. */
export function countsOf<T>(items: T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The values that come up most often. */
export function commonest(values: (Json | undefined)[]): Json[] {
  const texts = values.map((value) => JSON.stringify(value)).filter((text) => text?.length < 30);
  return [...countsOf(texts)]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_VALUES)
    .map(([text]) => JSON.parse(text));
}
