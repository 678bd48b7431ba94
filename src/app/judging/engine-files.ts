/** Fetches the engines' files. The large ones are not part of the offline app until someone uses them. */
import files, { type Part } from 'virtual:engine-files';
import { JudgeFault } from '../../../judge/base/fault.ts';
import { sum } from '../../../judge/base/sequences.ts';
import { type Language, LANGUAGE_IDS, LANGUAGES } from '../../../judge/languages/language.ts';
import { engineFiles } from '../../../judge/wasm/pool.ts';
import type { Progress } from './context.ts';

/** The bytes that are here of each part, by its address. */
const received: Record<string, number> = {};

/** The files that are being downloaded. */
const arriving = new Set<string>();

/** The parts of unfinished files. With these a download resumes even where nothing can be stored. */
const held = new Map<string, Blob>();

/** Has a `change` whenever `currentDownload` may have one. */
export const downloads = new EventTarget();

const announce = () => downloads.dispatchEvent(new Event('change'));

async function download({ url, size }: Part): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  const counter = new TransformStream<Uint8Array>({
    transform(chunk, controller) {
      received[url] += chunk.length;
      announce();
      controller.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body!.pipeThrough(counter)).blob();
  // A captive portal answers too, and its page must not be kept.
  if (blob.size !== size) throw new Error('It came incomplete');
  return blob;
}

const cacheOf = (name: string): string => `frontier/engine/${name}`;

/** A page on plain HTTP has no caches. */
async function stored({ url }: Part): Promise<Blob | undefined> {
  return (await self.caches?.match(url, { ignoreVary: true }))?.blob();
}

/** Each file has a cache of its own, which holds the parts of one build. */
async function store(name: string, { url }: Part, blob: Blob): Promise<void> {
  const cache = await caches.open(cacheOf(name));
  const current = files[name].parts.map((part) => new Request(part.url).url);
  for (const key of await cache.keys()) if (!current.includes(key.url)) await cache.delete(key);
  await cache.put(url, new Response(blob));
}

async function gather(name: string): Promise<Blob> {
  const { parts } = files[name];
  const blobs = await Promise.all(
    parts.map((part) => held.get(part.url) ?? stored(part).catch(() => undefined)),
  );
  parts.forEach(({ url }, at) => (received[url] = blobs[at]?.size ?? 0));
  for (const [at, part] of parts.entries()) {
    if (blobs[at]) continue;
    arriving.add(name);
    announce();
    held.set(part.url, (blobs[at] = await download(part)));
    await store(name, part, blobs[at]).catch(() => {});
  }
  for (const { url } of parts) held.delete(url);
  return new Blob(blobs as Blob[]);
}

async function unpack(name: string, blob: Blob): Promise<ArrayBuffer> {
  try {
    return await new Response(
      blob.stream().pipeThrough(new DecompressionStream('gzip')),
    ).arrayBuffer();
  } catch (error) {
    // The checksum does not tell which part is damaged, and none may spoil the next try.
    await self.caches?.delete(cacheOf(name));
    throw error;
  }
}

async function read(name: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const blob = await gather(name);
    return new Uint8Array(await (files[name].isPacked ? unpack(name, blob) : blob.arrayBuffer()));
  } catch (cause) {
    throw new JudgeFault(`${name} could not be downloaded. Check your connection.`, { cause });
  } finally {
    if (arriving.delete(name)) announce();
  }
}

export const browserFiles = engineFiles(read);

/** Gets a language's files ready. If one fails, it is once the others have got as far as they can. */
export async function fetchEngine(language: Language): Promise<void> {
  const fetching = LANGUAGES[language].downloads.map((name) =>
    browserFiles[name.endsWith('.wasm') ? 'module' : 'bytes'](name),
  );
  await Promise.allSettled(fetching);
  await Promise.all(fetching);
}

export interface Download extends Progress {
  language: Language;
}

export function currentDownload(): Download | undefined {
  const language = LANGUAGE_IDS.find((id) =>
    LANGUAGES[id].downloads.some((name) => arriving.has(name)),
  );
  if (!language) return undefined;
  const parts = LANGUAGES[language].downloads.flatMap((name) => files[name].parts);
  return {
    language,
    done: sum(parts.map(({ url }) => received[url] ?? 0)),
    total: sum(parts.map(({ size }) => size)),
  };
}
