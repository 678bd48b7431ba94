/** Edited copies of the user's source, as programs to try. */
import { type Edit, spliced } from '../../languages/edit.ts';
import { compile } from '../../languages/programs.ts';
import { runtimeFor } from '../../languages/runtimes.ts';
import type { Compile, Variant } from '../../languages/variants.ts';
import type { Program } from '../../wasm/job.ts';
import type { DebugSession } from './finding.ts';

export interface Candidate {
  /** Each is an edit of the copy that those before it made. */
  edits: Edit[];
  /** After them. A repair is proven on this, whatever program it was tried in. */
  source: string;
}

export const sourceAfter = (source: string, edits: Edit[]): string =>
  edits.reduce((text, { splices }) => spliced(text, splices), source);

/** The same session, as if the user had written this source. */
export async function sessionOn(session: DebugSession, source: string): Promise<DebugSession> {
  const solution = { ...session.solution, source };
  const program = await compile(solution, session.problem.spec.calling, session);
  return { ...session, solution, program, workbench: session.open(source) };
}

/** The source in the build that edits are tried in. */
export const draftOf = (session: DebugSession, source: string): Promise<Program> =>
  compile({ ...session.solution, source }, session.problem.spec.calling, session, {
    isDraft: session.workbench.batching && true,
  });

export const buildEdits = (
  { solution: { language }, problem }: DebugSession,
  source: string,
  edits: Edit[],
  build: Compile,
): Promise<(Variant | undefined)[]> =>
  runtimeFor(language).variants({ source, language }, edits, build, problem.spec.calling);

/** Nothing for a candidate that does not compile. Those whose last edit is of one source are built together. */
export async function variantsOf(
  session: DebugSession,
  candidates: Candidate[],
): Promise<(Variant | undefined)[]> {
  const baseOf = ({ edits }: Candidate) => edits.at(-2);
  const built = new Map<Candidate, Variant | undefined>();
  for (const base of new Set(candidates.map(baseOf))) {
    const group = candidates.filter((one) => baseOf(one) === base);
    const variants = await buildEdits(
      session,
      sourceAfter(session.solution.source, group[0].edits.slice(0, -1)),
      group.map(({ edits }) => edits.at(-1)!),
      (text) => draftOf(session, text),
    );
    group.forEach((one, at) => built.set(one, variants[at]));
  }
  return candidates.map((one) => built.get(one));
}
