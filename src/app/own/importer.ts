import { type Remote, wrap } from 'comlink';
import { Refusal } from '../../../judge/base/fault.ts';
import type { OwnProblem } from '../../../judge/own/format.ts';
import type { Packed } from '../../storage/packed.ts';
import { keepProblems, ownVersionOf } from '../state/library.svelte.ts';
import { problemHref, reopen } from '../state/route.svelte.ts';
import { toast } from '../state/toasts.svelte.ts';
import type { Importer } from './import.worker.ts';
import { type Arrived, tellImport } from './tell-import.ts';

/** Each piece of work gets a worker of its own, which an abort simply ends. */
export async function withImporter<T>(
  work: (importer: Remote<Importer>) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const worker = new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      worker.onerror = () => reject(new Error('The importer did not load. Check your connection.'));
      signal?.addEventListener('abort', () => reject(signal.reason));
      work(wrap<Importer>(worker)).then(resolve, reject);
    });
  } finally {
    worker.terminate();
  }
}

/** Stores them, and offers the way back to the versions `before`. */
async function replaceProblems(problems: Packed[], before: Packed[], done: string): Promise<void> {
  await keepProblems(problems);
  toast(
    done,
    before.length > 0 ? { label: 'Undo', run: () => keepProblems(before).then(reopen) } : undefined,
  );
}

/** Stores what the user wrote or restored, says so, and opens it. */
export async function saveProblem(problem: Packed): Promise<void> {
  const { id, title } = problem.listing;
  const before = await ownVersionOf(id);
  await replaceProblems(
    [problem],
    before ? [before] : [],
    `${before ? 'Saved' : 'Added'} ${title}.`,
  );
  location.hash = problemHref(id);
  // The page may be showing the version before.
  if (before) reopen();
}

/** Changes the problem whose page is open. `onChanged` comes just before that is built anew. */
export async function changeProblem(
  id: string,
  change: (head: OwnProblem) => OwnProblem,
  done: string,
  onChanged: () => void,
): Promise<void> {
  const before = await ownVersionOf(id);
  if (!before) throw new Refusal('It is not in this browser. It may have been deleted.');
  const after = await withImporter(async (importer) =>
    importer.edited(change((await importer.head(before)).head), before),
  );
  await replaceProblems([after], [before], done);
  onChanged();
  reopen();
}

interface Options {
  /** The user is at work on this page, so the first problem is offered and not opened. */
  staysHere?: boolean;
  /** Why others that came with these were not added. */
  refusals?: string[];
}

/** Stores problems from outside, each of which may be here already, and says what changed. */
export async function addImported(
  problems: Packed[],
  { staysHere, refusals = [] }: Options = {},
): Promise<void> {
  const all = await withImporter(async (importer) => {
    // Keyed, since one problem can be posted twice.
    const merged = new Map<string, Arrived & { packed: Packed; before?: Packed }>();
    for (const given of problems) {
      const before = await ownVersionOf(given.listing.id);
      const { packed, merge } = await importer.merged(given, before);
      merged.set(given.listing.id, { title: packed.listing.title, packed, merge, before });
    }
    return [...merged.values()];
  });
  const said = [tellImport(all), ...refusals].join(' ');
  const updated = all.flatMap(({ before, merge }) => (merge?.changed.length ? before! : []));
  const packed = all.map((one) => one.packed);
  function open(): void {
    location.hash = problemHref(packed[0].listing.id);
    // The page may be showing the version before.
    if (updated.length > 0) reopen();
  }
  await replaceProblems(packed, updated, said);
  if (staysHere) toast(said, { label: 'Open', run: open });
  else open();
}
