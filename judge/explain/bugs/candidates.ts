/** Edited copies of the user's source, as programs to try. */
import { type Edit, spliced } from '../../languages/edit.ts';
import { compile } from '../../languages/programs.ts';
import { runtimeFor } from '../../languages/runtimes.ts';
import type { Compile, Variant } from '../../languages/variants.ts';
import type { Program } from '../../wasm/job.ts';
import type { DebugSession } from './finding.ts';

export interface Candidate {
  /** A second edit is one of the copy that the first made. */
  edits: Edit[];
  /** After them. A repair is proven on this, whatever program it was tried in. */
  source: string;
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
      spliced(session.solution.source, base?.splices ?? []),
      group.map(({ edits }) => edits.at(-1)!),
      (text) => draftOf(session, text),
    );
    group.forEach((one, at) => built.set(one, variants[at]));
  }
  return candidates.map((one) => built.get(one));
}
