import { MediaQuery } from 'svelte/reactivity';
import { db } from '../../storage/database.ts';
import { isSame, keep } from '../../storage/keep.ts';
import { readLocal, writeLocal } from '../../storage/local.ts';
import { mergeSettings } from '../../storage/merge-rules.ts';
import type { Settings } from '../../storage/records.ts';
import { changed, DEFAULT_SETTINGS } from '../../storage/settings.ts';
import { follow } from './live.svelte.ts';
import { write } from './storage-health.svelte.ts';

/** A copy is in localStorage, because the theme is needed before the first paint. */
const KEY = 'frontier/settings';

const copy = (): Settings => ({ ...DEFAULT_SETTINGS, ...readLocal<Partial<Settings>>(KEY) });

/** All that this tab knows to have been chosen. What it shows may differ in its language. */
let known = copy();

export const settings = $state<Settings>({ ...known });

/** Each open tab keeps its language, or its editor would change under the user's hands. */
function learn(other: Settings): void {
  known = mergeSettings(known, other);
  Object.assign(settings, known, { language: settings.language });
}

function store(): void {
  const all = known;
  if (!isSame(all, copy())) writeLocal(KEY, all);
  write('settings', () => keep('settings', [all]));
}

addEventListener('storage', ({ key }) => key === KEY && learn(copy()));

follow(
  () => db.settings.get('settings'),
  (stored) => {
    if (stored) learn(stored);
    if (known.updatedAt > 0) store();
  },
);

export function changeSettings(changes: Partial<Settings>): void {
  learn(copy());
  known = changed(known, changes);
  Object.assign(settings, changes);
  store();
}

/** For when work has come from elsewhere. An editor that is open stays as it is. */
export async function adoptLanguage(): Promise<void> {
  const stored = await db.settings.get('settings');
  if (stored) learn(stored);
  if (!document.getElementById('editor')) settings.language = known.language;
}

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

export function currentTheme(): 'light' | 'dark' {
  if (settings.theme !== 'system') return settings.theme;
  return systemIsDark.current ? 'dark' : 'light';
}
