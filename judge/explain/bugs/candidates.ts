/** Edited copies of the user's source, as programs to try. */
import { type Edit, spliced } from '../../languages/edit.ts';
import { compile } from '../../languages/programs.ts';
import { runtimeFor } from '../../languages/runtimes.ts';
import type { Variant } from '../../languages/variants.ts';
import type { DebugSession } from './finding.ts';

export interface Candidate {
  /** A second edit is one of the copy that the first made. */
  edits: Edit[];
  /** After them. A repair is proven on this, whatever program it was tried in. */
  source: string;
}

/** Nothing for a candidate that does not compile. Those whose last edit is of one source are built together. */
export async function variantsOf(
  session: DebugSession,
  candidates: Candidate[],
): Promise<(Variant | undefined)[]> {
  const {
    solution: { source, language },
    problem: {
      spec: { calling },
    },
  } = session;
  const build = (text: string) => compile({ source: text, language }, calling, session);
  const baseOf = ({ edits }: Candidate) => edits.at(-2);
  const built = new Map<Candidate, Variant | undefined>();
  for (const base of new Set(candidates.map(baseOf))) {
    const group = candidates.filter((one) => baseOf(one) === base);
    const variants = await runtimeFor(language).variants(
      { source: spliced(source, base?.splices ?? []), language },
      group.map(({ edits }) => edits.at(-1)!),
      build,
      calling,
    );
    group.forEach((one, at) => built.set(one, variants[at]));
  }
  return candidates.map((one) => built.get(one));
}
