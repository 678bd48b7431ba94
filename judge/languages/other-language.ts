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

const anyOfOurs = (): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    LANGUAGE_IDS.map((language) => LANGUAGES[language].title),
  );

/** What to say of source that does not read as the language with this title, if it looks like another. */
export function adviceOnLanguage(source: string, title: string): string | undefined {
  const other = Object.keys(SIGNS).find((name) => SIGNS[name].test(source));
  if (!other || other === title) return undefined;
  const id = LANGUAGE_IDS.find((language) => LANGUAGES[language].title === other);
  if (id) return `This looks like ${other}: choose that language, or name the file .${id}.`;
  return `This looks like ${other}. Rewrite it in ${anyOfOurs()}, beginning from the starter.`;
}

const LACKING = new Map(
  Object.entries({
    c: 'C',
    java: 'Java',
    cs: 'C#',
    go: 'Go',
    rs: 'Rust',
    kt: 'Kotlin',
    kts: 'Kotlin',
    swift: 'Swift',
    rb: 'Ruby',
    php: 'PHP',
    scala: 'Scala',
    hs: 'Haskell',
    ml: 'OCaml',
    fs: 'F#',
    dart: 'Dart',
    ex: 'Elixir',
    exs: 'Elixir',
    erl: 'Erlang',
    rkt: 'Racket',
    lisp: 'Lisp',
    clj: 'Clojure',
    pas: 'Pascal',
    d: 'D',
    nim: 'Nim',
    zig: 'Zig',
    lua: 'Lua',
    jl: 'Julia',
    r: 'R',
    pl: 'Perl or Prolog',
    py2: 'Python 2',
    sh: 'a shell’s language',
    sql: 'SQL',
  }),
);

/** Why a file cannot be judged, if its name says that it is in a language that we lack. */
export function adviceOnFile(path: string): string | undefined {
  const other = LACKING.get(/\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? '');
  const otherwise = other === 'C' ? ' Most C also compiles as C++: name the file .cpp.' : '';
  return (
    other && `${path} is in ${other}, which Frontier lacks. Write it in ${anyOfOurs()}.${otherwise}`
  );
}
