/** The edits that a program's crashes point to. */
import { diffWordsWithSpace } from 'diff';
import { judgeCases } from '../../judging/judge.ts';
import { CompileError } from '../../languages/compile-error.ts';
import { type Edit, lineAt, type Splice, spliced } from '../../languages/edit.ts';
import type { Case } from '../../problem/oracle.ts';
import { sessionOn } from './candidates.ts';
import { type Crashed, crashOf } from './crash.ts';
import type { DebugSession } from './finding.ts';

const MOST_IN_A_ROW = 5;

const GAS_LIMIT = 2e8;

/** Nothing unless an edited source crashes on the case. */
export async function crashAfter(
  session: DebugSession,
  source: string,
  { args, expected }: Case,
): Promise<Crashed | undefined> {
  try {
    const edited = await sessionOn(session, source);
    const cases = [{ args, expected, callLimit: GAS_LIMIT }];
    for await (const result of judgeCases(edited, edited.program, cases, { gasLimit: GAS_LIMIT }))
      if (result.verdict === 'runtime-error') return await crashOf(edited, result);
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
  }
}

function editBetween(source: string, edited: string): Edit {
  const splices: Splice[] = [];
  let at = 0;
  for (const { value, added, removed } of diffWordsWithSpace(source, edited)) {
    const to = added ? at : at + value.length;
    if (added || removed) {
      const { from, text } = splices.at(-1)?.to === at ? splices.pop()! : { from: at, text: '' };
      splices.push({ from, to, text: added ? text + value : text });
    }
    at = to;
  }
  const lines = [...new Set(splices.map(({ from }) => lineAt(source, from)))];
  return { kind: 'change-statement', splices, lines, cost: 0 };
}

/**
 * One crash may hide the next, as with several words of another language, and then no one edit fixes
 * a case. So where each error calls for an edit of its own, they are also tried as one.
 */
export async function editsFor(session: DebugSession, first: Crashed): Promise<Edit[]> {
  const { source } = session.solution;
  const joined: Edit[] = [];
  let [crashed, edited]: [Crashed | undefined, string] = [first, source];
  for (let count = 1; crashed?.calledFor && count <= MOST_IN_A_ROW; count++) {
    edited = spliced(edited, crashed.calledFor.splices);
    if (count > 1) joined.push(editBetween(source, edited));
    crashed = await crashAfter(session, edited, first.failure);
  }
  return [...first.edits, ...joined];
}
