/** Where nothing near the program works: says so, and what the right answer does that this one cannot. */
import { counted, numeral } from '../../base/text.ts';
import type { FailedCase } from '../../judging/verdict.ts';
import { searchOf } from '../../problem/reference.ts';
import { showArgsBriefly } from '../../problem/typed/show-args.ts';
import { prove } from '../prove.ts';
import type { DebugSession, Finding } from './finding.ts';
import type { Search } from './repair.ts';
import type { Survey } from './survey.ts';

/** A longer input, or path, is not read in a sentence. The proof beside the case has it. */
const LONGEST = { input: 70, path: 12 };

/** A program that is right on this share of the cases has most of the idea. */
const MOSTLY = 0.9;

function tellProof({ problem, solution }: DebugSession, smallest: FailedCase): string | undefined {
  const proof = prove(problem, smallest, solution.language);
  if (!proof || !problem.teaching || smallest.dialogue) return undefined;
  if (smallest.args.length > LONGEST.input || (proof.path?.length ?? 0) > LONGEST.path)
    return undefined;
  const args = JSON.parse(smallest.args);
  const input = showArgsBriefly(problem.spec.calling, args).replaceAll('`', "'");
  const path = proof.path?.map((state) => searchOf(problem.teaching!).label(state, ...args));
  const way = path && path.length > 1 ? ` It goes ${path.join(' → ')}.` : '';
  return `Take \`${input}\`. ${proof.text.trim()}${way}`;
}

/** A search has ruled out a slip only if it tried this many edits, or this share of all that it made. */
const THOROUGH = { edits: 1000, share: 0.5 };

export function guessOf({ tried, made }: Pick<Search, 'tried' | 'made'>, right: number): string {
  if (tried < Math.min(THOROUGH.edits, THOROUGH.share * made))
    return 'Many other edits could not be tried, so the fault may still be a small one.';
  return right > MOSTLY
    ? 'So there may be a kind of input that it does not provide for.'
    : 'It may take a larger change, or several at once, or the approach itself may be wrong.';
}

/** For a wrong answer that none of the search's edits repairs, even in part. */
export function tellApproach(
  session: DebugSession,
  { failing, passing, undecided, noun }: Survey,
  smallest: FailedCase,
  search: Search,
): Finding {
  const total = failing.length + passing.length;
  const cases = `${counted(total, noun)} ${undecided > 0 ? 'that got a verdict' : 'tried'}`;
  const score = total > 0 ? `, and it is right on ${numeral(passing.length)} of ${cases}` : '';
  const sentences = [
    `None of the ${counted(search.tried, 'small edit')} tried repairs it${score}.`,
    guessOf(search, passing.length / total),
    tellProof(session, smallest),
  ];
  return { kind: 'approach', text: sentences.filter(Boolean).join(' '), lines: [] };
}
