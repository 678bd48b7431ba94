import { LANGUAGE_IDS, LANGUAGES } from './language.ts';

/** Consulted only after a syntax error, so a comment that happens to match does no harm. */
const SIGNS: Record<string, RegExp> = {
  Python: /^[ \t]*def \w+\(/m,
  'C++': /^[ \t]*(#include\b|public:)|\bvector</m,
  'Java or C#': /\bpublic (static )?(int|long|bool(ean)?|void|[sS]tring|I?List<.*>)(\[\])* \w+ ?\(/,
  Go: /^func \w+\(/m,
  Rust: /\bpub fn \w+\(/,
  JavaScript: /^(export )?(function \w+ ?\(|(var|let|const) \w+ ?= )/m,
};

/** What to say of source that does not read as the language with this title, if it looks like another. */
export function adviceOnLanguage(source: string, title: string): string | undefined {
  const other = Object.keys(SIGNS).find((name) => SIGNS[name].test(source));
  if (!other || other === title) return undefined;
  const id = LANGUAGE_IDS.find((language) => LANGUAGES[language].title === other);
  if (id) return `This looks like ${other}: choose that language, or name the file .${id}.`;
  const titles = LANGUAGE_IDS.map((language) => LANGUAGES[language].title);
  const choice = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(titles);
  return `This looks like ${other}. Rewrite it in ${choice}, beginning from the starter.`;
}
