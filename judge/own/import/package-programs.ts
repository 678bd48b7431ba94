/** Reads the code that comes with a package: its checker, and what it includes with every solution. */
import { SOURCE_LIMIT } from '../../base/limits.ts';
import { sum } from '../../base/sequences.ts';
import { LANGUAGE_IDS, LANGUAGES } from '../../languages/language.ts';
import type { OwnProblem } from '../format.ts';
import { compiledChecker, CPP_FILE } from './compiled-checker.ts';
import { folderOf, type GivenFile, textsOf, under } from './files.ts';
import { type Constants, withConstants } from './package-settings.ts';

type Texts = Record<string, string>;

const OTHER_LANGUAGES = {
  C: /\.c$/,
  Java: /\.java$/,
  Rust: /\.rs$/,
  'Python 2': /\.py2$/,
};

/** The names that the format gives to a program's main file. */
const MAIN = /^(__main__\.py|main\.(py|js))$/;

const languageOf = (path: string) => LANGUAGE_IDS.find((id) => LANGUAGES[id].fileName.test(path));

const stemOf = (path: string): string => path.replace(/.*\/|\.\w+$/g, '');

/** Nothing, if they are too large together or are not all text. */
async function sourcesOf(files: GivenFile[], constants: Constants): Promise<Texts | undefined> {
  const texts = sum(files.map(({ size }) => size)) <= 4 * SOURCE_LIMIT && (await textsOf(files));
  if (!texts) return undefined;
  const entries = Object.entries(texts);
  return Object.fromEntries(
    entries.map(([path, text]) => [
      path,
      withConstants(text, constants, text.length + SOURCE_LIMIT / entries.length),
    ]),
  );
}

/** The file that a `run` script starts, where that is all that it does. */
function startedBy(script: string): string | undefined {
  const [command, ...more] = script.split('\n').filter((line) => !/^\s*(#|set -\w+$|$)/.test(line));
  const started = /^(?:exec )?(?:python3?|pypy3|node) [^|;&<>]*?([\w.-]+)"? "?\$[@*]"?\s*$/;
  return more.length === 0 && command?.length < 200 ? started.exec(command)?.[1] : undefined;
}

/** The files where a program may start: the one so named, or else those that no other imports. */
function entriesOf(texts: Texts): string[] {
  const sources = Object.keys(texts).filter(languageOf);
  const mains = sources.filter((path) => MAIN.test(path));
  if (mains.length > 0 || sources.length === 1) return mains.length > 0 ? mains : sources;
  const imported = new Set(
    sources.flatMap((path) =>
      texts[path]
        .split('\n')
        .filter((line) => /^\s*(import|from)\b|\brequire\(/.test(line))
        .flatMap((line) => line.match(/\w+/g) ?? [])
        .filter((name) => name !== stemOf(path)),
    ),
  );
  return sources.filter((path) => !imported.has(stemOf(path)) && stemOf(path) !== '__init__');
}

/** A module that imports its parts by `from .` must know that it is one. */
const AS_MODULE = 'import runpy\nrunpy.run_module("checker", run_name="__main__")\n';

/** The checker, or else why it cannot run, in words that follow "Its checker". */
export async function readChecker(
  given: GivenFile[],
  constants: Constants,
): Promise<NonNullable<OwnProblem['checker']> | string> {
  const [other] =
    Object.entries(OTHER_LANGUAGES).find(([, name]) => given.some(({ path }) => name.test(path))) ??
    [];
  if (other) return `is written in ${other}`;
  if (given.length === 0) return 'is missing from the package';
  // The older format keeps each checker in a folder of its own.
  const folder = folderOf(
    given.find(({ path }) => languageOf(path) || /\brun$/.test(path))?.path ?? '',
  ).split('/')[0];
  const isInFolder =
    folder && given.every(({ path }) => path.startsWith(`${folder}/`) || !languageOf(path));
  const files = (isInFolder ? under(given, folder) : given).filter(
    ({ path }) => !/(^|\/)__pycache__\/|\.(pyc|md|pdf|png)$/.test(path),
  );
  const texts = await sourcesOf(files, constants);
  if (!texts) return 'has files that are too large, or are not text';
  if (Object.keys(texts).some((path) => CPP_FILE.test(path))) return compiledChecker(texts);

  const hasScript = 'run' in texts || 'build' in texts;
  const entries = hasScript ? [startedBy(texts.run ?? '') ?? ''] : entriesOf(texts);
  const [entry = ''] = entries;
  const language = Object.hasOwn(texts, entry) ? languageOf(entry) : undefined;
  if (!language)
    return hasScript ? 'is built or started by a script' : 'is in a language that Frontier lacks';
  if (entries.length > 1) return 'is several programs';
  const { [entry]: source, ...rest } = texts;
  if (/^#!.*python2/.test(source)) return 'is written in Python 2';
  if (
    entry === '__main__.py' &&
    Object.values(texts).some((text) => /^[ \t]*from \./m.test(text))
  ) {
    const within = Object.entries(texts).map(([path, text]) => [`checker/${path}`, text]);
    return {
      source: AS_MODULE,
      language,
      isProgram: true,
      files: { ...rest, ...Object.fromEntries(within) },
    };
  }
  return { source, language, isProgram: true, ...(files.length > 1 && { files: rest }) };
}

/** The files of `include/` that a solution here may be given. */
const INCLUDED = /^(default|python3|javascript|typescript|cpp(?=\/.*\.h(?:pp)?$))\//;

/** What lies beside every solution, or else why it cannot, in words that follow "include/". */
export async function readIncluded(
  given: GivenFile[],
  constants: Constants,
): Promise<Texts | string> {
  const included: Texts = {};
  const wanted = given.filter(({ path }) => INCLUDED.test(path));
  for (const folder of new Set(wanted.map(({ path }) => path.split('/')[0]))) {
    const texts = await sourcesOf(under(wanted, folder), constants);
    if (!texts) return 'has files that are too large, or are not text';
    for (const [path, text] of Object.entries(texts)) {
      if (MAIN.test(path)) return `has a main program, ${path}, that calls the solution`;
      if (/\.[cm]?[jt]s$/.test(path) && /^export\b/m.test(text)) return `has an ES module, ${path}`;
      if (Object.hasOwn(included, path) && included[path] !== text)
        return `has a different ${path} for each language`;
      included[path] = text;
    }
  }
  return included;
}
