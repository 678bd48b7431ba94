/** Fetches what Competitive Companion has posted to `frontier serve`. */
import { messageOf } from '../../../judge/base/fault.ts';
import { currentRoute } from '../state/route.svelte.ts';
import { toast } from '../state/toasts.svelte.ts';

const INTERVAL_MS = 1000;

/** A contest comes a problem at a time. Those within this time of the last do not change the page. */
const BATCH_MS = 5000;

let lastAt = -Infinity;

async function take(text: string): Promise<void> {
  const { addImported, withImporter } = await import('./importer.ts');
  const posts = JSON.parse(text);
  const staysHere =
    /^(contest|interview|review|edit|new)$/.test(currentRoute().page) ||
    performance.now() - lastAt < BATCH_MS;
  lastAt = posts.at(-1).batch?.size > 1 ? performance.now() : -Infinity;
  const { problems, refusals } = await withImporter((importer) => importer.posts(posts));
  if (problems.length > 0) await addImported(problems, { staysHere, refusals });
  else toast(refusals.join(' '));
}

/** It asks, and holds no connection open, since a browser has only six for all its tabs. */
export async function listenForCompanion(): Promise<void> {
  if (!/^(localhost|127\.0\.0\.1)$/.test(location.hostname) || location.pathname !== '/') return;
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, INTERVAL_MS));
    const response = await fetch('/companion', { headers: { 'X-Frontier': '1' } }).catch(
      () => undefined,
    );
    // The server may be back soon, but one that answers otherwise is not Frontier's.
    if (!response) continue;
    if (!response.ok || !response.headers.get('Content-Type')?.includes('json')) return;
    const text = await response.text().catch(() => '[]');
    if (text !== '[]')
      await take(text).catch((error) =>
        toast(`Nothing was added from Competitive Companion. ${messageOf(error)}`),
      );
  }
}
