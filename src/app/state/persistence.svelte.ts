import { readLocal, writeLocal } from '../../storage/local.ts';
import { folderPlace } from '../folder/folder.svelte.ts';

const LAST_EXPORT = 'frontier/last-export';

/** WebKit deletes a site's data after seven days of use without a visit, unless the site is an installed app. */
export const isWebKit = navigator.vendor === 'Apple Computer, Inc.';

const REMIND_AFTER_MS = (isWebKit ? 1 : 7) * 24 * 3600 * 1000;

/** `granted` and `usage` are undefined until the browser has answered. */
export const persistence = $state<{ granted?: boolean; usage?: number; lastExport?: number }>({
  lastExport: readLocal(LAST_EXPORT),
});

export async function refreshPersistence(): Promise<void> {
  // `navigator.storage` is missing on plain-HTTP hosts.
  persistence.granted = (await navigator.storage?.persisted().catch(() => false)) ?? false;
  persistence.usage = (await navigator.storage?.estimate().catch(() => undefined))?.usage;
}

/** Asks the browser not to clear the app's data when the disk runs low. */
export async function askToPersist(): Promise<void> {
  await navigator.storage?.persist().catch(() => false);
  await refreshPersistence();
}

export function noteExport(): void {
  persistence.lastExport = Date.now();
  writeLocal(LAST_EXPORT, persistence.lastExport);
}

export const shouldExport = (): boolean =>
  persistence.granted === false &&
  !folderPlace() &&
  Date.now() - (persistence.lastExport ?? 0) > REMIND_AFTER_MS;

refreshPersistence();
