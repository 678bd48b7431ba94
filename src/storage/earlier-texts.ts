import { type Language, LANGUAGE_IDS } from '../../judge/languages/language.ts';
import type { Text } from './records.ts';
import type { Cause, ProblemTexts } from './versions.ts';

export interface EarlierText extends Text {
  cause: Cause | 'session';
}

/** The code of a review or an interview has a name of its own, and so spares the draft. */
export const codeName = (language: Language, sessionId?: string): string =>
  sessionId ? `sitting/${sessionId}/${language}` : `draft/${language}`;

const isSessionCode = ({ name }: Text): boolean => name.startsWith('sitting/');

/** The language of a draft or of a session's code. Notes and cases have none. */
export const languageOf = ({ name }: Text): Language | undefined =>
  /^(draft|sitting)\//.test(name)
    ? LANGUAGE_IDS.find((language) => name.endsWith(`/${language}`))
    : undefined;

/** The name under which an earlier text comes back: code goes to the editor that is open. */
export function placeOf(text: Text, sessionId?: string): string {
  const language = languageOf(text);
  return language ? codeName(language, sessionId) : text.name;
}

/**
 * All that was written for a problem and is not on show, newest first and each wording once.
 * `sessionId` is the session whose code the editor holds.
 */
export function earlierTexts(stored: ProblemTexts, sessionId?: string): EarlierText[] {
  const isOnShow = (text: Text) => text.name === placeOf(text, sessionId);
  const wording = (text: Text) => `${placeOf(text, sessionId)}\n${text.text}`;
  const listed = new Set(stored.texts.filter(isOnShow).map(wording));
  const all: EarlierText[] = [
    ...stored.texts.filter(isSessionCode).map((text) => ({ ...text, cause: 'session' as const })),
    ...stored.versions,
    ...stored.setAside.map((text) => ({ ...text, cause: 'conflict' as const })),
  ];
  return all
    .sort((a, b) => b.updatedAt - a.updatedAt)
    .filter((text) => text.text.trim() && !listed.has(wording(text)) && listed.add(wording(text)));
}
