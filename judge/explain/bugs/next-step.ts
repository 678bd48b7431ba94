/** What to do about a failure, going by what was found. */
import { type FailedCase, remarkOn } from '../../judging/verdict.ts';
import type { Spec } from '../../problem/spec.ts';
import { readStatement } from '../../problem/statement.ts';
import { type Finding, showLines } from './finding.ts';

/** Nobody works out a longer input by hand. */
const BY_HAND = 400;

/** A user's own problem has none. */
export const hintsOf = ({ own, statement }: Spec): string[] =>
  own ? [] : readStatement(statement).hints;

function afterTimeOut(found: Finding[]): string {
  const loop = found.find(({ kind }) => kind === 'endless');
  if (loop)
    return `Make every round of the loop on ${showLines(loop.lines.slice(0, 1))} change something that its condition tests.`;
  const lines = found.find(({ kind }) => kind === 'time')?.lines ?? [];
  return lines.length > 0
    ? `Count how often ${showLines(lines.slice(0, 1))} runs on the largest input, and look for work there that could be done once, or not at all.`
    : 'Check that every loop and recursion ends. Then count its steps on the largest input, and look for work that could be done once, or not at all.';
}

/** `smallest` is the smallest failing case that is known. */
export function nextStep(found: Finding[], smallest: FailedCase): string {
  const has = (wanted: Finding['kind']) => found.some(({ kind }) => kind === wanted);
  if (has('repair')) return 'Make the change, and submit again.';
  if (has('partial')) return 'Make the change, and go on from what still fails.';
  if (smallest.verdict === 'time-limit') return afterTimeOut(found);
  if (smallest.verdict === 'memory-limit')
    return 'Work out how large each list, table and queue gets on the largest input, and keep only what a later step reads.';
  const { line } = remarkOn(smallest);
  if (line)
    return `Follow your program on the failing case up to line ${line}, and check each value that the line uses.`;
  if (smallest.dialogue)
    return 'Read the dialogue line by line, and find the first thing that your program says which the replies so far do not justify.';
  if (smallest.args.length > BY_HAND)
    return 'The failing case is too large to follow by hand. Check what changes with size: the range of your numbers, the length of your arrays and the depth of your recursion. Stress may find a smaller one.';
  return has('approach')
    ? 'Solve the failing case by hand, and note each choice that you make. Then find the first of them that your program cannot make.'
    : 'Solve the failing case by hand. Then follow your program on it, up to the first step where the two part.';
}
