/** From what versions 1 to 3 of the database and the export held, to what is held now. */
import type { Mark, Text } from './records.ts';

const MEMBERS = 'problems/';

/** A list's problems were the lines of one text. */
export const isListText = ({ problemId, name }: Text): boolean =>
  problemId === 'plans' && name.startsWith(MEMBERS);

/** Given the texts that were set aside too, it brings back what a conflict had dropped from a list. */
export const marksIn = (texts: Text[]): Mark[] =>
  texts
    .filter(isListText)
    .sort((a, b) => a.updatedAt - b.updatedAt)
    .flatMap(({ name, text, updatedAt }) =>
      text
        .split('\n')
        .filter(Boolean)
        .map((problemId) => ({
          set: name.slice(MEMBERS.length),
          problemId,
          isIn: true,
          updatedAt,
        })),
    );
