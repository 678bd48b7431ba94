import { type Remote, wrap } from 'comlink';
import { counted } from '../../../judge/base/text.ts';
import type { Packed } from '../../storage/problems.ts';
import { keepProblems, ownVersionOf } from '../state/library.svelte.ts';
import { problemHref, reopen } from '../state/route.svelte.ts';
import { toast } from '../state/toasts.svelte.ts';
import type { Importer } from './import.worker.ts';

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

/** Stores the problems, says so, and opens the first unless told to stay. */
export async function addProblems(problems: Packed[], staysHere = false): Promise<void> {
  const [{ listing }] = problems;
  const before = problems.length === 1 ? await ownVersionOf(listing.id) : undefined;
  await keepProblems(problems);
  const open = () => void (location.hash = problemHref(listing.id));
  const what = problems.length > 1 ? counted(problems.length, 'problem') : listing.title;
  if (staysHere) return toast(`Added ${what}.`, { label: 'Open', run: open });
  open();
  if (!before) return toast(`Added ${what}.`);
  // The page may be showing the version before.
  reopen();
  toast(`Updated ${what}. Your drafts are kept.`, {
    label: 'Undo',
    run: () => keepProblems([before]).then(reopen),
  });
}

/** The same, for problems from outside, each of which may be here already. */
export async function addImported(problems: Packed[], staysHere = false): Promise<void> {
  const merged = [];
  for (const one of problems) {
    const earlier = await ownVersionOf(one.listing.id);
    merged.push(
      earlier ? await withImporter((importer) => importer.update(earlier.file, one.file)) : one,
    );
  }
  await addProblems(merged, staysHere);
}
