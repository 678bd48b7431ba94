/** Runs a round soon after each change here, and now and then for changes from elsewhere. */
import Dexie, { type ObservabilitySet } from 'dexie';
import { messageOf } from '../../../judge/base/fault.ts';
import { isName } from '../../storage/collections.ts';
import { FolderError } from '../../storage/folder/folder.ts';
import { createSync } from '../../storage/folder/sync.ts';
import { adoptLanguage } from '../state/settings.svelte.ts';
import { makingRoom } from '../state/storage-health.svelte.ts';
import type { Place, Standing } from './folder.svelte.ts';
import { pickedFolder } from './picked.ts';
import { servedFolder } from './served.ts';

/** Counted from the first change, so that steady typing cannot put it off. */
const SAVE_DELAY_MS = 1000;
const LOOK_INTERVAL_MS = 3000;

/** A round that takes longer than this is shown. */
const NOTICEABLE_MS = 400;

function stuckBy(error: unknown): Standing {
  const fault = error instanceof FolderError ? error.fault : 'other';
  return { kind: 'stuck', fault, message: messageOf(error) };
}

export function keepInFolder(place: Place, report: (standing: Standing) => void) {
  const sync = createSync(place.kind === 'served' ? servedFolder : pickedFolder(place.handle));
  let [isStopped, isRunning, isStuck] = [false, false, false];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tell = (standing: Standing) => isStopped || report(standing);

  async function round(): Promise<void> {
    timer = undefined;
    if (isStopped || isRunning) return;
    isRunning = true;
    const slow = setTimeout(
      () => isStuck || !sync.hasUnchecked() || tell({ kind: 'saving' }),
      NOTICEABLE_MS,
    );
    try {
      const { changes, troubled } = await navigator.locks.request('frontier/folder', () =>
        makingRoom(sync.round),
      );
      if (changes?.settings.length) await adoptLanguage();
      isStuck = false;
      if (sync.hasUnchecked()) soon();
      else tell({ kind: 'current', troubled });
    } catch (error) {
      isStuck = true;
      tell(stuckBy(error));
    }
    clearTimeout(slow);
    isRunning = false;
  }

  function soon(delay = SAVE_DELAY_MS): void {
    timer ??= setTimeout(round, delay);
  }

  /** Dexie tells of every tab's writes, each as `idb://<database>/<table>/<index>`. */
  function onWrite(parts: ObservabilitySet): void {
    const names = Object.keys(parts)
      .map((part) => part.split('/')[3])
      .filter(isName);
    if (names.length === 0) return;
    names.forEach(sync.touch);
    if (!isStuck) tell({ kind: 'saving' });
    soon();
  }

  Dexie.on('storagemutated', onWrite);
  const looking = setInterval(() => (document.hidden && !isStuck) || soon(0), LOOK_INTERVAL_MS);
  soon(0);
  return {
    soon: () => soon(0),
    stop(): void {
      isStopped = true;
      clearInterval(looking);
      Dexie.on.storagemutated.unsubscribe(onWrite);
    },
  };
}
