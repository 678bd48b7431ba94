import { type Json, showValue } from '../json.ts';
import type { Definition } from '../problem.ts';
import { explore, solve } from '../reference.ts';
import { clip, counted } from '../text.ts';
import type { FailedCase } from '../verdict.ts';
import type { Proof } from './explanation.ts';

/** The reference's evidence for its answer, set against what the user returned. */
export function prove(definition: Definition, failure: FailedCase): Proof {
  const args: Json[] = JSON.parse(failure.args);
  const { path, reached } = solve(definition, args);
  const actual = 'actual' in failure ? failure.actual : undefined;
  const lead = actual === undefined ? '' : `You returned ${clip(showValue(actual), 40)}. `;
  const proof = (text: string): Proof => ({ text: lead + text, path, reached });
  const { unit } = definition.search;

  if (!path) {
    const why =
      reached === 0
        ? 'the search cannot even start'
        : `only ${counted(reached, 'state')} can be reached, and none is the goal`;
    return proof(`No path exists: ${why}.`);
  }

  const [claimed, best] = [Number(actual), Number(failure.expected)];
  if (Number.isInteger(claimed) && claimed >= 0 && claimed < best) {
    const { visits } = explore(definition, args);
    const within = [...visits.values()].filter(({ dist }) => dist <= claimed).length;
    return proof(
      `No path is that short: within ${counted(claimed, unit)} the search reaches ` +
        `${counted(within, 'state')}, and none is the goal. Here is a shortest path, of ${best}.`,
    );
  }
  return proof(
    path.length === 1
      ? 'The start is already the goal.'
      : `Here is a legal path of ${counted(best, unit)}.`,
  );
}
