import { MediaQuery } from 'svelte/reactivity';
import type { Language } from '../../../judge/language.ts';
import { readLocal, writeLocal } from './local.ts';

export interface Settings {
  theme: 'system' | 'light' | 'dark';
  language: Language;
}

const DEFAULTS: Settings = { theme: 'system', language: 'js' };

/** In localStorage, because the theme is needed before the first paint. */
const KEY = 'frontier/settings';

const read = () => readLocal<Partial<Settings>>(KEY);

export const settings = $state<Settings>({ ...DEFAULTS, ...read() });

export function changeSettings(changes: Partial<Settings>): void {
  Object.assign(settings, changes);
  writeLocal(KEY, { ...read(), ...changes });
}

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

export function currentTheme(): 'light' | 'dark' {
  if (settings.theme !== 'system') return settings.theme;
  return systemIsDark.current ? 'dark' : 'light';
}
