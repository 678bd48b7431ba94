/** Fetches the engines' files. The large ones are not part of the offline app until someone uses them. */
import files from 'virtual:engine-files';
import { JudgeFault } from '../../../judge/base/fault.ts';
import { sum } from '../../../judge/base/sequences.ts';
import { engineFiles } from '../../../judge/wasm/pool.ts';
import type { Progress } from './context.ts';

const received: Record<string, number> = {};
const arrivals = new EventTarget();

async function download(name: string, url: string): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  received[name] = 0;
  const counter = new TransformStream<Uint8Array>({
    transform(chunk, controller) {
      received[name] += chunk.length;
      arrivals.dispatchEvent(new Event('progress'));
      controller.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body!.pipeThrough(counter)).blob();
  // A captive portal answers too, and its page must not be kept.
  if (blob.size !== files[name].size) throw new Error('It came incomplete');
  return blob;
}

/** Each file has a cache of its own, which holds one version. A page on plain HTTP has none. */
async function read(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const { url } = files[name];
  const kept = await self.caches?.match(url, { ignoreVary: true }).catch(() => undefined);
  const blob = await (kept?.blob() ?? download(name, url)).catch((cause) => {
    throw new JudgeFault(`${name} could not be downloaded. Check your connection.`, { cause });
  });
  if (!kept) await keep(name, url, blob).catch(() => {});
  return new Uint8Array(await blob.arrayBuffer());
}

async function keep(name: string, url: string, blob: Blob): Promise<void> {
  const title = `frontier/engine/${name}`;
  await caches.delete(title);
  await (await caches.open(title)).put(url, new Response(blob));
}

export const browserFiles = engineFiles(read);

/** Gets these files ready. `onProgress` hears only of those that have to be downloaded. */
export async function fetchFiles(
  names: string[],
  onProgress: (progress: Progress) => void,
): Promise<void> {
  const total = sum(names.map((name) => files[name].size));
  const report = () => onProgress({ done: sum(names.map((name) => received[name] ?? 0)), total });
  arrivals.addEventListener('progress', report);
  try {
    await Promise.all(
      names.map((name) => browserFiles[name.endsWith('.wasm') ? 'module' : 'bytes'](name)),
    );
  } finally {
    arrivals.removeEventListener('progress', report);
  }
}
