/** The snippets that ship, from `snippets/` in each language's folder. A file's name is its snippet's. */
import { type Language, LANGUAGES } from './language.ts';

const FILES = import.meta.glob<string>('./*/snippets/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** By name. */
export const suppliedSnippets = (language: Language): Map<string, string> =>
  new Map(
    Object.entries(FILES)
      .filter(([path]) => path.startsWith(`./${LANGUAGES[language].runtime}/`))
      .map(([path, source]) => [path.split(/[/.]/).at(-2)!, source]),
  );
