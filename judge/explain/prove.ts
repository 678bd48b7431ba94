import type { Json } from '../base/json.ts';
import { counted } from '../base/text.ts';
import { actualOf, type FailedCase } from '../judging/verdict.ts';
import type { Language } from '../languages/language.ts';
import { changedArgument } from '../problem/calling.ts';
import { solveWithEvidence } from '../problem/evidence.ts';
import type { Operations } from '../problem/operations.ts';
import type { Problem } from '../problem/problem.ts';
import { explore, impossibleOf, searchOf } from '../problem/reference.ts';
import type { Spec } from '../problem/spec.ts';
import type { Proof } from './explanation.ts';
import { tellMismatch, wrongAnswerIn, wrongCallAt } from './mismatch.ts';

/** Calls, queries or tests are cut after the first wrong one, so that the evidence is about that one. */
function argsToProve(spec: Spec, failure: FailedCase): Json[] {
  const args = JSON.parse(failure.args);
  if (failure.verdict !== 'wrong-answer') return args;
  const wrong = wrongAnswerIn(spec, failure, failure.actual);
  if (wrong) return [wrong.upTo()];
  if (spec.calling.kind !== 'class') return args;
  const at = wrongCallAt(JSON.parse(failure.actual), JSON.parse(failure.expected));
  return at < 0 ? args : (args as Operations).map((list) => list.slice(0, at + 1));
}

/** The reference's evidence for its answer, set against what the user returned. */
export function prove(
  { spec, teaching }: Problem,
  failure: FailedCase,
  language?: Language,
): Proof | undefined {
  const actual = actualOf(failure);
  const isShort = actual !== undefined && !changedArgument(spec.calling) && !failure.dialogue;
  const lead = isShort ? `${tellMismatch(spec, failure, actual, language)} ` : '';
  if (!teaching) return lead ? { text: lead.trim() } : undefined;
  const args = argsToProve(spec, failure);
  const { path, reached, conclusion, scene } = solveWithEvidence(teaching, args);
  const proof = (text: string): Proof => ({ text: lead + text, path, reached, scene });
  if (conclusion !== undefined || !path) return proof(conclusion ?? '');

  const { unit, answer, space } = searchOf(teaching);
  if (path.length === 1) return proof('The start is already the goal.');
  if (answer) return proof('Here is a way to the goal.');

  const { extend, estimate } = space(...args);
  const isWeighted = extend !== undefined;
  const [claimed, best] = [Number(actual), Number(failure.expected)];
  if (
    Number.isInteger(claimed) &&
    claimed >= 0 &&
    claimed < best &&
    actual !== impossibleOf(teaching)
  ) {
    const denial = `No path is that ${isWeighted ? 'cheap' : 'short'}`;
    const offer = `Here is a ${isWeighted ? 'cheapest' : 'shortest'} path, of ${best}.`;
    // A guided search skips most of the states within a distance, so its count would prove nothing.
    if (estimate) return proof(`${denial}. ${offer}`);
    const { visits } = explore(teaching, args);
    const within = [...visits.values()].filter(({ dist }) => dist <= claimed).length;
    return proof(
      `${denial}: within ${counted(claimed, unit)} the search reaches ${counted(within, 'state')}, and none is the goal. ${offer}`,
    );
  }
  return proof(`Here is a legal path ${isWeighted ? 'that costs' : 'of'} ${counted(best, unit)}.`);
}
