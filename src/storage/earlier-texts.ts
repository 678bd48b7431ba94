import { type Language, LANGUAGE_IDS } from '../../judge/languages/language.ts';
import type { Text } from './records.ts';
import type { Cause, ProblemTexts } from './versions.ts';

export interface EarlierText extends Text {
  cause: Cause | 'sitting';
}

/** The code of a review or an interview has a name of its own, and so spares the draft. */
export const codeName = (language: Language, sittingId?: string): string =>
  sittingId ? `sitting/${sittingId}/${language}` : `draft/${language}`;

const isSittingCode = ({ name }: Text): boolean => name.startsWith('sitting/');

/** The language of a draft or of a sitting's code. Notes and cases have none. */
export const languageOf = ({ name }: Text): Language | undefined =>
  /^(draft|sitting)\//.test(name)
    ? LANGUAGE_IDS.find((language) => name.endsWith(`/${language}`))
    : undefined;

/** The name under which an earlier text comes back: code goes to the editor that is open. */
export function placeOf(text: Text, sittingId?: string): string {
  const language = languageOf(text);
  return language ? codeName(language, sittingId) : text.name;
}

/**
 * All that was written for a problem and is not on show, newest first and each wording once.
 * `sittingId` is the sitting whose code the editor holds.
 */
export function earlierTexts(stored: ProblemTexts, sittingId?: string): EarlierText[] {
  const isOnShow = (text: Text) => text.name === placeOf(text, sittingId);
  const wording = (text: Text) => `${placeOf(text, sittingId)}\n${text.text}`;
  const listed = new Set(stored.texts.filter(isOnShow).map(wording));
  const all: EarlierText[] = [
    ...stored.texts.filter(isSittingCode).map((text) => ({ ...text, cause: 'sitting' as const })),
    ...stored.versions,
    ...stored.setAside.map((text) => ({ ...text, cause: 'conflict' as const })),
  ];
  return all
    .sort((a, b) => b.updatedAt - a.updatedAt)
    .filter((text) => text.text.trim() && !listed.has(wording(text)) && listed.add(wording(text)));
}
