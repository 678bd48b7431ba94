import type { Json } from '../../base/json.ts';
import { clip } from '../../base/text.ts';
import { checkAnswer } from '../../judging/grade.ts';
import type { Case } from '../../judging/verdict.ts';
import { type Evidenced, solveWithEvidence } from '../evidence.ts';
import type { Definition } from '../problem.ts';
import { checkPromises } from '../signature.ts';
import { readCases } from './read-cases.ts';

export interface Answered extends Case, Omit<Evidenced, 'expected'> {
  /** Something about the case that its author may not have meant. */
  note?: string;
}

export function answerArgs(definition: Definition, args: Json[], claimed?: Json): Answered {
  const solved = solveWithEvidence(definition, args);
  const expected = JSON.stringify(solved.expected);
  const disagreement =
    claimed === undefined ||
    checkAnswer(definition, { args: JSON.stringify(args), expected }, JSON.stringify(claimed)) ===
      undefined
      ? undefined
      : `The pasted output, ${clip(JSON.stringify(claimed), 40)}, is not the reference’s answer.`;
  const note = checkPromises(definition, args) ?? disagreement;
  return { ...solved, args: JSON.stringify(args), expected, note };
}

/** Reads a user's own cases, and has the reference answer each valid one. */
export const answerCases = (
  definition: Definition,
  text: string,
): (Answered | { error: string })[] =>
  readCases(definition, text).map((read) => {
    if ('error' in read) return read;
    const answered = answerArgs(definition, read.args, read.claimed);
    return { ...answered, note: answered.note ?? read.note };
  });
