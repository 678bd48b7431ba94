/** Reads a Kattis, ICPC or DOMjudge problem package, in any of its three versions. */
import { parse } from 'yaml';
import { messageOf, Refusal } from '../../base/fault.ts';
import { MB, SOURCE_LIMIT } from '../../base/limits.ts';
import { clip } from '../../base/text.ts';
import { LANGUAGE_IDS, LANGUAGES } from '../../languages/language.ts';
import { readFlags } from '../../problem/compare-output.ts';
import type { OnProgress } from '../../problem/oracle.ts';
import { newProblem, type OwnProblem } from '../format.ts';
import { byPath, folderOf, type GivenFile, textOf } from './files.ts';
import { ASSUMED_TIME, INTERACTIVE, memoryNotes } from './notes.ts';
import { readStatement } from './package-statement.ts';
import { readPairs } from './pairs.ts';

type Settings = Record<string, unknown>;

async function settingsIn(file?: GivenFile): Promise<Settings> {
  const text = file && (await textOf(file, MB));
  try {
    const settings = parse(text ?? '', { logLevel: 'error', uniqueKeys: false });
    return typeof settings === 'object' && settings !== null ? settings : {};
  } catch (error) {
    throw new Refusal(`${file!.path} is not valid YAML: ${messageOf(error).split('\n')[0]}`);
  }
}

/** A setting may be a list, or words in a string. */
const wordsOf = (value: unknown): string[] =>
  Array.isArray(value) ? value.map(String) : (String(value ?? '').match(/\S+/g) ?? []);

const NOT_BATCH: Record<string, string> = {
  interactive: INTERACTIVE,
  'multi-pass':
    'This problem runs a solution several times over, which Frontier cannot do. You can read it, and keep drafts and notes.',
  'submit-answer':
    'This problem takes an answer file and no program, which Frontier cannot judge. You can read it, and keep drafts and notes.',
};

const CODE = { 'C++': /\.(cc|cpp|cxx|c\+\+|C)$/, C: /\.c$/, Java: /\.java$/, Rust: /\.rs$/ };

async function readChecker(files: GivenFile[]): Promise<Pick<OwnProblem, 'checker' | 'obstacle'>> {
  const runnable = files.flatMap((file) =>
    LANGUAGE_IDS.filter((id) => LANGUAGES[id].fileName.test(file.path)).map((language) => ({
      file,
      language,
    })),
  );
  const [other] =
    Object.entries(CODE).find(([, name]) => files.some(({ path }) => name.test(path))) ?? [];
  const source =
    runnable.length === 1 && !other ? await textOf(runnable[0].file, SOURCE_LIMIT) : undefined;
  const isOld = /^#!.*python2/.test(source ?? '');
  if (source && !isOld)
    return { checker: { source, language: runnable[0].language, isProgram: true } };
  const what = other
    ? `is written in ${other}`
    : isOld
      ? 'is written in Python 2'
      : runnable.length > 1
        ? 'has several files'
        : files.length > 0
          ? 'is in a language that Frontier lacks'
          : 'is missing from the package';
  const text = `Its checker ${what}, so it cannot run here. An output that matches the answer is accepted, and any other gets no verdict. Edit the problem to give it a checker, or to compare token by token.`;
  return { obstacle: { kind: 'checker', text } };
}

/** The nearest file of settings above a case that has flags decides. */
function flagFinder(find: (path: string) => GivenFile | undefined) {
  const read = new Map<string, Promise<Settings>>();
  return async (stem: string): Promise<string[]> => {
    const paths = [`${stem}.yaml`];
    for (let folder = folderOf(stem); folder; folder = folderOf(folder))
      paths.push(`${folder}/test_group.yaml`, `${folder}/testdata.yaml`);
    for (const path of paths.filter(find)) {
      if (!read.has(path)) read.set(path, settingsIn(find(path)));
      const { output_validator_args: args, output_validator_flags: flags = args } =
        await read.get(path)!;
      if (flags !== undefined) return wordsOf(flags);
    }
    return [];
  };
}

/** `files` have paths from the package's top, and `name` is its folder's or archive's. */
export async function readPackage(
  files: GivenFile[],
  name: string,
  onProgress?: OnProgress,
): Promise<OwnProblem> {
  const byName = new Map(files.map((file) => [file.path, file]));
  const within = (folder: RegExp) => files.filter(({ path }) => folder.test(path)).sort(byPath);
  const settings = await settingsIn(byName.get('problem.yaml'));
  const limits = (settings.limits ?? {}) as Settings;
  const {
    title: ownTitle,
    notes,
    ...statement
  } = await readStatement(within(/^(problem_)?statement\//));

  const kinds = [...wordsOf(settings.type), ...wordsOf(settings.validation)];
  const notBatch = kinds.find((kind) => Object.hasOwn(NOT_BATCH, kind));
  const checkers = within(/^output_validators?\//);
  const isLegacy = /^(undefined|legacy.*)$/.test(String(settings.problem_format_version));
  const hasChecker =
    kinds.includes('custom') ||
    checkers.some(({ path }) => !isLegacy || path.startsWith('output_validator/'));
  const judging = notBatch
    ? { obstacle: { kind: 'all' as const, text: NOT_BATCH[notBatch] } }
    : hasChecker
      ? await readChecker(checkers)
      : {};

  const flagsFor = flagFinder((path) => byName.get(path));
  const cases = [];
  for (const { stem, ...texts } of notBatch
    ? []
    : await readPairs(within(/^data\/(sample|secret)\//), onProgress)) {
    const flags = [...wordsOf(settings.validator_flags), ...(await flagsFor(stem))];
    if (!hasChecker) readFlags(flags);
    cases.push({ ...texts, flags, group: folderOf(stem).slice('data/'.length) });
  }
  if (!notBatch && cases.length === 0)
    throw new Refusal('The package has no cases in data/sample or data/secret.');
  const flags = cases[0]?.flags ?? [];
  const isExample = (one: { group: string; flags: string[] }, at: number) =>
    one.group.startsWith('sample') && at < 100 && `${one.flags}` === `${flags}`;

  const names =
    typeof settings.name === 'object' ? (settings.name as Settings | null) : { en: settings.name };
  const title = clip(String(names?.en ?? Object.values(names ?? {})[0] ?? ownTitle ?? name), 190);
  const timeFile = byName.get('.timelimit');
  const [, domjudge] =
    /timelimit\W+([\d.]+)/.exec(
      byName.has('domjudge-problem.ini')
        ? await textOf(byName.get('domjudge-problem.ini')!, MB)
        : '',
    ) ?? [];
  const seconds =
    Number(limits.time_limit ?? (timeFile ? await textOf(timeFile, MB) : domjudge)) || undefined;
  const source = (settings.source as Settings | undefined)?.name ?? settings.source;
  return newProblem(`package ${settings.uuid ?? `${title} ${JSON.stringify(settings.source)}`}`, {
    title,
    ...statement,
    ...judging,
    origin: typeof source === 'string' ? clip(source, 200) : undefined,
    tags: wordsOf(settings.keywords)
      .slice(0, 10)
      .map((tag) => tag.slice(0, 40)),
    seconds,
    flags,
    examples: cases.filter(isExample),
    tests: cases
      .filter((one, at) => !isExample(one, at))
      .map((one) => ({ ...one, flags: `${one.flags}` === `${flags}` ? undefined : one.flags })),
    notes: [
      ...notes,
      ...(kinds.includes('scoring')
        ? ['It is scored by subtasks on its own judge. Here a solution must pass them all.']
        : []),
      ...(seconds || notBatch ? [] : [ASSUMED_TIME]),
      ...memoryNotes(Number(limits.memory)),
    ],
  });
}
