export const LANGUAGES = { js: 'JavaScript', ts: 'TypeScript' } as const;

export type Language = keyof typeof LANGUAGES;

export interface Solution {
  source: string;
  language: Language;
}
