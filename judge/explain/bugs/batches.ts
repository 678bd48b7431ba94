/** Where a build takes a second, the edits that are next in line are built ahead, hundreds at a time. */
import type { Batching, Edit } from '../../languages/edit.ts';
import type { Variant } from '../../languages/variants.ts';
import { buildEdits, draftOf, sourceAfter } from './candidates.ts';
import type { DebugSession } from './finding.ts';

/** Each is an edit of the copy that those before it made. */
type Edits = Edit[];

/** Each of these takes as long as a hundred edits in a schema. */
const MOST_BUILT_ALONE = 6;

const keyOf = ({ splices }: Edit): string => JSON.stringify(splices);

/** Compiling has a budget as large as that of the runs. An edit that it does not reach is never tried. */
export function batchesOf(session: DebugSession) {
  let [budget, alone] = [session.budget, 0];
  const bases = new Map<Edit | undefined, ReturnType<typeof baseOf>>();

  function baseOf(earlier: Edits) {
    const source = sourceAfter(session.solution.source, earlier);
    const batching: Batching = session.open(source).batching!;
    return { source, batching, built: new Map<string, Variant | undefined>() };
  }

  /** `waiting` gives what is still to be tried, likeliest first. */
  async function variantOf(edits: Edits, waiting: () => Edits[]): Promise<Variant | undefined> {
    const [first, edit] = [edits.at(-2), edits.at(-1)!];
    if (!bases.has(first)) bases.set(first, baseOf(edits.slice(0, -1)));
    const { source, batching, built } = bases.get(first)!;
    if (built.has(keyOf(edit)) || budget <= 0) return built.get(keyOf(edit));

    const batch = new Map([[keyOf(edit), edit]]);
    let room = 1 - batching.shareOf(edit);
    if (room === 0 && alone++ >= MOST_BUILT_ALONE) return undefined;
    for (const others of room > 0 ? waiting() : []) {
      const other = others.at(-1)!;
      const key = others.at(-2) === first && keyOf(other);
      if (!key || built.has(key) || batch.has(key)) continue;
      const share = batching.shareOf(other);
      if (share === 1) continue;
      if ((room -= share) < 0) break;
      batch.set(key, other);
    }
    const variants = await buildEdits(session, source, [...batch.values()], (text) => {
      budget -= batching.priceOf(text);
      return draftOf(session, text);
    });
    [...batch.keys()].forEach((key, at) => built.set(key, variants[at]));
    return variants[0];
  }

  return async (wave: Edits[], waiting: () => Edits[]): Promise<(Variant | undefined)[]> => {
    const variants = [];
    for (const [at, edits] of wave.entries())
      variants.push(await variantOf(edits, () => [...wave.slice(at + 1), ...waiting()]));
    return variants;
  };
}
