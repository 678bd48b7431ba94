/** Tells the edits that a person would make from those that only happen to work. */
import type { Edit, EditKind } from '../../languages/edit.ts';
import { sessionOn } from './candidates.ts';
import type { DebugSession } from './finding.ts';
import { recorderOf, watcherOf } from './observe.ts';
import type { Trial } from './panel.ts';

/** Watching and recording take many times the gas of running. */
const OBSERVING_FACTOR = 10;

const MOST_WATCHED = 5;

/** It works by a part that does nothing, as `best += ""` does in the place of `best = ""`. */
export const addsIdleCode = ({ workbench, open }: DebugSession, source: string): boolean =>
  open(source).countIdle() > workbench.countIdle();

/** For each case, the expressions that read outside their list. */
async function strays(session: DebugSession, source: string, cases: Trial[]): Promise<string[][]> {
  const watcher = await watcherOf({ ...session, workbench: session.open(source) }, 'index');
  if (!watcher) return cases.map(() => []);
  const runs = await Promise.all(
    cases.map(({ args, callLimit }) => watcher.run(args, OBSERVING_FACTOR * callLimit)),
  );
  return runs.map(({ told }) => told.map(({ spot }) => watcher.spots[spot].text));
}

/** It reads outside a list, on a case and in an expression where the user's program does not. */
export async function straysAnew(
  session: DebugSession,
  source: string,
  panel: Trial[],
): Promise<boolean> {
  const cases = [true, false].flatMap((fails) =>
    panel.filter((one) => one.fails === fails && !one.isAdded).slice(0, MOST_WATCHED),
  );
  const edited = await strays(session, source, cases);
  if (edited.flat().length === 0) return false;
  const own = await strays(session, session.solution.source, cases);
  const known = new Set(own.flat());
  return edited.some((texts, at) => own[at].length === 0 && texts.some((one) => !known.has(one)));
}

const MOST_DROPPED = 3;

/** For each statement that is not as the user wrote it, the edit that takes it out. */
export function dropsOfChanged({ solution, open }: DebugSession, source: string): Edit[] {
  const written = new Set(solution.source.split('\n').map((text) => text.trim()));
  const { dropOn } = open(source);
  return source
    .split('\n')
    .flatMap((text, at) => (written.has(text.trim()) ? [] : (dropOn(at + 1) ?? [])))
    .slice(0, MOST_DROPPED);
}

const LOOSENING: EditKind[] = ['drop-condition', 'drop-statement', 'change-condition'];

/** If it then reads outside a list, what it took away was a check of the bounds. */
export const loosens = ({ kind }: Edit): boolean => LOOSENING.includes(kind);

/** A statement on this line, or the next, runs on no case of the panel. */
export async function hasDeadCode(
  session: DebugSession,
  source: string,
  line: number,
  panel: Trial[],
): Promise<boolean> {
  const edited = await sessionOn(session, source);
  const record = recorderOf(edited, edited.program);
  if (!record) return false;
  const runs = await Promise.all(
    panel.map(({ args, callLimit }) =>
      record(args, { kind: 'profile' }, OBSERVING_FACTOR * callLimit),
    ),
  );
  return runs[0].sites.some(
    (site, at) =>
      !site.isEnd &&
      (site.line === line || site.line === line + 1) &&
      runs.every(({ recording }) => !recording?.profile?.hits[at]),
  );
}
