import { db, newId } from '../../storage/database.ts';
import { keep } from '../../storage/keep.ts';
import { mergeStudies } from '../../storage/merge-rules.ts';
import type { Effort, Session, Study } from '../../storage/records.ts';
import { updateSession } from '../sessions/sessions.svelte.ts';
import { live } from '../state/live.svelte.ts';
import { write } from '../state/storage-health.svelte.ts';

const TICK_MS = 1000;
/** The database hears of the time less often. */
const TICKS_A_SAVE = 10;

const effortIn = ({ hintsSeen, editorialSeen, bugShown, activeMs }: Effort): Effort => ({
  bugShown,
  hintsSeen,
  editorialSeen,
  activeMs,
});

/** The help and the time that have gone into a problem. Call this while a component starts. */
export function trackEffort(
  problemId: string,
  session: Session | undefined,
  isSolved: () => boolean,
) {
  const stored = live(() => db.studies.get(problemId), undefined);
  /** This visit counts its time apart, so that no other tab's or device's is overwritten. */
  const counter = newId();
  let own = $state.raw<Study>({ problemId, hintsSeen: 0, editorialSeen: false, activeMs: 0 });

  const running = (): Session | undefined => (session?.ended ? undefined : session);

  function study(more: Partial<Study>): void {
    own = mergeStudies({ ...own, ...more }, own);
    write(`study/${counter}`, () => keep('studies', [own]));
  }

  const effort = {
    /** All of it, in sessions or outside them. */
    get overall(): Effort {
      return effortIn(mergeStudies(own, stored.current ?? own));
    },

    /** A review or an interview counts its own from nothing, until it ends. */
    get current(): Effort {
      return effortIn(running() ?? effort.overall);
    },

    add(help: Partial<Omit<Effort, 'activeMs'>>): void {
      if (running()) updateSession(session!, help);
      study(help);
    },
  };

  $effect(() => {
    let ticks = 0;
    const timer = setInterval(() => {
      if (!document.hasFocus()) return;
      if (running()) updateSession(session!, { activeMs: session!.activeMs + TICK_MS });
      if (isSolved() || ++ticks % TICKS_A_SAVE > 0) return;
      study({ activeMs: ticks * TICK_MS, spent: { [counter]: ticks * TICK_MS } });
    }, TICK_MS);
    return () => clearInterval(timer);
  });
  return effort;
}
