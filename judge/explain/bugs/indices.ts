import { counted, numeral } from '../../base/text.ts';
import type { DebugSession, Finding } from './finding.ts';
import { watcherOf } from './observe.ts';
import { sizesOf, type Trial } from './panel.ts';

const WATCHING_FACTOR = 10;

/** Right programs read outside their lists too, so it counts only where it goes with failing, or a repair ends it. */
export async function strayIndex(
  session: DebugSession,
  panel: Trial[],
  fixed?: string,
): Promise<Finding | undefined> {
  const watcher = await watcherOf<[index: number, length: number]>(session, 'index');
  const { failing, passing } = sizesOf(panel);
  if (!watcher) return undefined;
  const repaired =
    fixed && (await watcherOf({ ...session, workbench: session.open(fixed) }, 'index'));
  const after =
    repaired && (await repaired.run(panel[0].args, WATCHING_FACTOR * panel[0].callLimit));
  const isEnded = after && after.ending.kind === 'returned' && after.told.length === 0;
  const runs = await Promise.all(
    panel.map(({ args, callLimit }) => watcher.run(args, WATCHING_FACTOR * callLimit)),
  );
  // A run that was cut off could yet have strayed.
  if (runs.some(({ ending }, at) => !panel[at].fails && ending.kind !== 'returned'))
    return undefined;
  const spotsOf = runs.map(({ told }) => new Set(told.map(({ spot }) => spot)));
  for (const {
    spot,
    data: [index, length],
  } of runs[0].told) {
    const strayed = sizesOf(panel.filter((_, at) => spotsOf[at].has(spot)));
    const goesWithFailing = passing >= 5 && strayed.passing <= passing / 5;
    if (strayed.failing < failing || !(goesWithFailing || isEnded)) continue;
    const { line, text } = watcher.spots[spot];
    const others =
      passing > 0 ? `, and in ${numeral(strayed.passing)} of ${numeral(passing)} that passed` : '';
    return {
      kind: 'index',
      text: `\`${text}\` on line ${line} uses the index ${index} where the length is ${numeral(length)}. The index there is negative or past the end in ${failing > 1 ? `all ${counted(failing, 'failing case')}` : 'the one failing case'} tried${others}.${isEnded ? ' With the repair, that no longer happens on this case.' : ''}`,
      lines: [line],
      moment: { args: panel[0].args },
    };
  }
}
