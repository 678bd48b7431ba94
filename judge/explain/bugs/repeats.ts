/** Calls that are made again, and states that are queued again. */
import { counted, numeral } from '../../base/text.ts';
import type { Spot } from '../../languages/edit.ts';
import type { Routine } from '../../languages/flow.ts';
import type { DebugSession } from './finding.ts';
import { watcherOf } from './observe.ts';
import type { Profile } from './profile.ts';

const LEAST = { items: 500, repeats: 3, withoutLast: 15 };

/** The observers tell no more of one value. */
const MOST_ATOMS = 40;

export interface Repeats {
  spot: Spot;
  items: number;
  different: number;
  /** They are the same only without their last value, such as a distance. */
  isInPart: boolean;
}

/** Of the first place that is `wanted` and repeats itself. */
export async function repeatsOf(
  session: DebugSession,
  { args, limit }: Profile,
  kind: 'call' | 'queue',
  isWanted: (spot: Spot) => boolean,
): Promise<Repeats | undefined> {
  if (!session.workbench.watch(kind).spots.some(isWanted)) return undefined;
  const watcher = await watcherOf<string[]>(session, kind);
  const { told = [] } = (await watcher?.run(args, limit / 2)) ?? {};
  for (const [id, spot] of watcher?.spots.entries() ?? []) {
    const items = told.filter((one) => one.spot === id).map(({ data }) => data);
    // Long or opaque values are not told in full, so those that look equal may not be.
    const isVague = items.some((atoms) => atoms.includes('?') || atoms.length >= MOST_ATOMS);
    if (!isWanted(spot) || items.length < LEAST.items || isVague) continue;
    const [whole, part] = [0, 1].map(
      (cut) =>
        new Set(items.map((atoms) => JSON.stringify(atoms.slice(0, atoms.length - cut)))).size,
    );
    const found = { spot, items: items.length };
    if (items.length >= LEAST.repeats * whole)
      return { ...found, different: whole, isInPart: false };
    if (kind === 'queue' && items[0].length > 1 && items.length >= LEAST.withoutLast * part)
      return { ...found, different: part, isInPart: true };
  }
}

export function tellCalls({ spot, items, different }: Repeats, { changes }: Routine): string {
  const seen = `${counted(items, 'call')} of \`${spot.text}\` have only ${counted(different, 'different set')} of arguments`;
  return changes
    ? `The first ${seen}, apart from any that are only handed on.`
    : `The first ${seen}, so the same calls are made again and again.`;
}

export const tellQueued = ({ spot, items, different, isInPart }: Repeats): string =>
  `Of the first ${counted(items, 'item')} that line ${spot.line} adds to \`${spot.text}\`${spot.addsSeveral ? ' as its first argument' : ''}, only ${numeral(different)} ${different === 1 ? 'is' : 'are'} different${isInPart ? ', if the last value of each is ignored' : ''}.`;
