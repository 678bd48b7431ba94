import { MediaQuery } from 'svelte/reactivity';
import { DEFAULT_LANGUAGE } from '../../../judge/languages/language.ts';
import { readLocal, writeLocal } from '../../storage/local.ts';
import type { Settings } from '../../storage/records.ts';

const DEFAULTS: Settings = {
  theme: 'system',
  language: DEFAULT_LANGUAGE,
  fontSize: 13,
  tabSize: 2,
  completion: true,
  vim: false,
  updatedAt: 0,
};

/** In localStorage, because the theme is needed before the first paint. */
const KEY = 'frontier/settings';

const read = () => readLocal<Partial<Settings>>(KEY);

export const settings = $state<Settings>({ ...DEFAULTS, ...read() });

// Each open tab keeps its language, or its editor would change under the user's hands.
addEventListener('storage', ({ key }) => {
  if (key === KEY) Object.assign(settings, read(), { language: settings.language });
});

export function changeSettings(changes: Partial<Settings>): void {
  const dated = { updatedAt: Date.now(), ...changes };
  Object.assign(settings, dated);
  // Another tab may have changed other settings since this one read them.
  writeLocal(KEY, { ...read(), ...dated });
}

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

export function currentTheme(): 'light' | 'dark' {
  if (settings.theme !== 'system') return settings.theme;
  return systemIsDark.current ? 'dark' : 'light';
}
