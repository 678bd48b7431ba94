/** Opens a statement that lies on the disk, as the app reads a paste. */
import { Refusal } from '../../judge/base/fault.ts';
import { listingOf } from '../../judge/own/format.ts';
import { readPasted } from '../../judge/own/import/paste/pasted.ts';
import { LONGEST, type Source } from '../../judge/own/import/paste/source.ts';
import { openOwnProblem } from '../../judge/own/problem.ts';
import type { Problem } from '../../judge/problem/problem.ts';
import { commandPool } from './node-pool.ts';
import { complain } from './terminal.ts';

export const LONGEST_STATEMENT = LONGEST.html;

function formatOf(path: string): Source['format'] {
  if (/\.html?$/i.test(path)) return 'html';
  return /\.txt$/i.test(path) ? 'text' : 'markdown';
}

export function problemOfStatement(path: string, text: string, starter = ''): Problem {
  try {
    const { problem, doubts } = readPasted([{ format: formatOf(path), text }], starter);
    // There is no form to show these in, and they bear on any verdict.
    if (doubts.examples && problem.examples.length > 0) complain(doubts.examples);
    const notes = Object.values(doubts).filter(Boolean);
    return openOwnProblem({ ...problem, notes }, listingOf(problem), commandPool);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`Cannot open ${path}. ${error.message}`) : error;
  }
}
