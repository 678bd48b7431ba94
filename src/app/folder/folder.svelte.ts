/** Which folder the user's work is kept in, and how that is going. The keeping loads only if there is one. */
import { db } from '../../storage/database.ts';
import type { FolderFault } from '../../storage/folder/folder.ts';
import type { Troubled } from '../../storage/folder/sync.ts';
import { readLocal, writeLocal } from '../../storage/local.ts';
import { whenOpen } from '../state/storage-health.svelte.ts';

export type Place = { name: string } & (
  { kind: 'served' } | { kind: 'picked'; handle: FileSystemDirectoryHandle }
);

export type Standing =
  | { kind: 'opening' | 'saving' }
  | { kind: 'current'; troubled: Troubled[] }
  | { kind: 'stuck'; fault: FolderFault | 'other'; message: string };

/** The path that the server last gave, for when it cannot be asked. */
const SERVED = 'frontier/served-folder';

let place = $state.raw<Place>();
let standing = $state.raw<Standing>({ kind: 'opening' });
let keeping: { stop(): void; soon(): void } | undefined;

export const folderPlace = (): Place | undefined => place;
export const folderStanding = (): Standing => standing;

export const canPickFolder = 'showDirectoryPicker' in window;

async function servedName(): Promise<string | undefined> {
  if (!/(^|\.)localhost$|^127\.0\.0\.1$/.test(location.hostname) || location.pathname !== '/')
    return undefined;
  const response = await fetch('/', { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
  if (!response) return readLocal(SERVED);
  const header = response.headers.get('Frontier-Data');
  const name = header ? decodeURIComponent(header) : undefined;
  if (name !== readLocal(SERVED)) writeLocal(SERVED, name);
  return name;
}

async function findPlace(): Promise<Place | undefined> {
  const name = await servedName();
  if (name) return { kind: 'served', name };
  const handle = await whenOpen(() => db.handles.get('folder'));
  return handle && { kind: 'picked', name: handle.name, handle };
}

async function isSamePlace(a?: Place, b?: Place): Promise<boolean> {
  if (a?.kind === 'picked' && b?.kind === 'picked') return a.handle.isSameEntry(b.handle);
  return a?.kind === b?.kind && a?.name === b?.name;
}

async function connectNow(): Promise<void> {
  const found = await findPlace();
  if (await isSamePlace(found, place)) return keeping?.soon();
  const { keepInFolder } = found ? await import('./keeping.ts') : {};
  keeping?.stop();
  [place, standing] = [found, { kind: 'opening' }];
  keeping = found && keepInFolder!(found, (next) => (standing = next));
}

let connecting = Promise.resolve();

/** Finds out again, as a server may have been restarted, or another tab may have picked a folder. */
export const connect = (): Promise<void> => (connecting = connecting.then(connectNow, connectNow));

export function followFolder(): void {
  // Trouble with the browser's storage is reported by whatever else reads it.
  const look = () => connect().catch(() => {});
  look();
  addEventListener('focus', look);
}

export async function pickFolder(): Promise<void> {
  await db.handles.put(
    await window.showDirectoryPicker({ id: 'frontier', mode: 'readwrite' }),
    'folder',
  );
  await connect();
}

/** It needs a click, as the browser asks the user. */
export async function allowFolder(): Promise<void> {
  if (place?.kind === 'picked') await place.handle.requestPermission({ mode: 'readwrite' });
  await connect();
}

/** The files stay as they are. */
export async function leaveFolder(): Promise<void> {
  await db.handles.delete('folder');
  await connect();
}
