/** The part of a text that the page shows. Nothing here reads more of it than that. */
import { clip } from '../../../judge/base/text.ts';
import type { Span } from '../../../judge/problem/compare-output.ts';

/** A longer text takes too long to lay out, to compare on the page or to save at each keystroke. */
export const LARGE = 100_000;

export interface Excerpt {
  parts: [before: string, marked?: string, after?: string];
  /** Of the whole text, where some of it is left out. */
  fullLength?: number;
}

/** How many lines come from the start and from the end, and how much of each. */
const USUAL = { head: 30, tail: 10, width: 1200 };
const BRIEF = { head: 5, tail: 2, width: 200 };

const LEAD_IN = 120;
const LOG_PART = 6000;

function lastLines(text: string, count: number): string[] {
  let start = text.length;
  for (let left = count; left > 0 && start > 0; left--) start = text.lastIndexOf('\n', start - 1);
  return text.slice(start + 1).split('\n');
}

/** Each parameter has a line, and a long one must not hide those after it. */
export function excerptOf(whole: string): Excerpt {
  const text = whole.trimEnd();
  const { head, tail, width } = text.length > LARGE ? BRIEF : USUAL;
  const first = text.split('\n', head + tail + 2);
  const isTall = first.length > head + tail + 1;
  const lines = isTall ? [...first.slice(0, head), '…', ...lastLines(text, tail)] : first;
  if (!isTall && lines.every(({ length }) => length <= width)) return { parts: [text] };
  const cut = (line: string) =>
    line.length > width ? `${line.slice(0, 0.75 * width)} … ${line.slice(-0.2 * width)}` : line;
  return { parts: [lines.map(cut).join('\n')], fullLength: whole.length };
}

export function excerptAround(text: string, [start, end]: Span): Excerpt {
  const { width } = USUAL;
  const before = start > LEAD_IN ? `…${text.slice(start - LEAD_IN, start)}` : text.slice(0, start);
  const isCut = start > LEAD_IN || end - start > width || text.length - end > width;
  return {
    parts: [before, clip(text.slice(start, end), width), clip(text.slice(end), width)],
    fullLength: isCut ? text.length : undefined,
  };
}

/** For a log or for prose, of which every line may matter. */
export function excerptOfEnds(text: string): Excerpt {
  if (text.length <= 2 * LOG_PART) return { parts: [text.trimEnd()] };
  const ends = `${text.slice(0, LOG_PART)}\n…\n${text.slice(-LOG_PART).trimEnd()}`;
  return { parts: [ends], fullLength: text.length };
}
