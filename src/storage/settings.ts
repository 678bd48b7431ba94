import { DEFAULT_LANGUAGE } from '../../judge/languages/language.ts';
import type { Settings } from './records.ts';

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  language: DEFAULT_LANGUAGE,
  fontSize: 13,
  tabSize: 2,
  completion: true,
  vim: false,
  hideDifficulty: false,
  goal: '',
  isWelcomed: false,
  updatedAt: 0,
};

/** When each setting was chosen. Where there is one date for all, those at their default never were. */
export function datesOf(settings: Settings): Record<string, number> {
  const names = (Object.keys(DEFAULT_SETTINGS) as (keyof Settings)[]).filter(
    (name) => name !== 'updatedAt' && ![undefined, DEFAULT_SETTINGS[name]].includes(settings[name]),
  );
  return settings.changedAt ?? Object.fromEntries(names.map((name) => [name, settings.updatedAt]));
}

/** The changes outdate all that `settings` holds, even if it came from a clock that is ahead. */
export function changed(settings: Settings, changes: Partial<Settings>): Settings {
  const updatedAt = Math.max(Date.now(), settings.updatedAt + 1);
  const dates = Object.fromEntries(Object.keys(changes).map((name) => [name, updatedAt]));
  return { ...settings, ...changes, updatedAt, changedAt: { ...datesOf(settings), ...dates } };
}
