import { MediaQuery } from 'svelte/reactivity';
import type { Language } from '../../../judge/language.ts';
import { readLocal, writeLocal } from './local.ts';

export interface Settings {
  theme: 'system' | 'light' | 'dark';
  language: Language;
  fontSize: number;
  tabSize: number;
  completion: boolean;
  vim: boolean;
  /** Lets an import tell whose settings are newer. */
  updatedAt: number;
}

const DEFAULTS: Settings = {
  theme: 'system',
  language: 'js',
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
