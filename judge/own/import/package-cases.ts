/** Reads a package's cases, each with its flags, arguments and files. */
import { Refusal } from '../../base/fault.ts';
import { clip } from '../../base/text.ts';
import type { OnProgress } from '../../problem/oracle.ts';
import { MOST_EXAMPLES, type OwnProblem, type Test } from '../format.ts';
import { folderOf, foldersAbove, type GivenFile, textOf, textsOf } from './files.ts';
import {
  type CaseSettings,
  constantsOf,
  readCaseSettings,
  type Settings,
} from './package-settings.ts';
import { readPairs } from './pairs.ts';

export type PackageCase = Test & { flags: string[] };

/** `checkers` are the names that the package's own may go by. */
function flagsIn(
  given: NonNullable<CaseSettings['output_validator_flags']>,
  checkers: string[],
): string[] {
  // The older format lets a lone word name the checker.
  if (Array.isArray(given)) return given.length === 1 && checkers.includes(given[0]) ? [] : given;
  if ('flags' in given || 'name' in given) return given.flags ?? [];
  const lists = Object.entries(given);
  const [, flags = []] =
    lists.length === 1 ? lists[0] : (lists.find(([name]) => checkers.includes(name)) ?? []);
  return flags;
}

/** The files of each case's `.files` folder, by the case's stem. */
function filesByStem(files: GivenFile[]): Map<string, GivenFile[]> {
  const byStem = new Map<string, GivenFile[]>();
  for (const file of files) {
    const [, stem, path] = /^(.*?)\.files\/(.*)$/.exec(file.path) ?? [];
    if (!stem) continue;
    if (!byStem.has(stem)) byStem.set(stem, []);
    byStem.get(stem)!.push({ ...file, path });
  }
  return byStem;
}

/** `files` are in order, with paths from the package's top. */
export async function readCases(
  files: GivenFile[],
  settings: Settings,
  onProgress?: OnProgress,
): Promise<PackageCase[]> {
  const byName = new Map(files.map((file) => [file.path, file]));
  const textAt = async (path: string) => (byName.has(path) ? textOf(byName.get(path)!) : undefined);
  const checkers = files.flatMap(
    ({ path }) => /^output_validators\/([^/.]+)/.exec(path)?.[1] ?? [],
  );
  const constants = constantsOf(settings);
  const data = files.filter(({ path }) => /^data\/(sample|secret)\//.test(path));
  const besides = filesByStem(data);

  const known = new Map<string, CaseSettings>();
  /** For each key, the nearest file above a case that has it decides. */
  async function settingsOf(stem: string): Promise<CaseSettings[]> {
    const groups = foldersAbove(stem).flatMap((at) => [
      `${at}/test_group.yaml`,
      `${at}/testdata.yaml`,
    ]);
    const paths = [`${stem}.yaml`, ...groups].filter((path) => byName.has(path));
    for (const path of paths)
      if (!known.has(path)) known.set(path, await readCaseSettings(byName.get(path)!, constants));
    return paths.map((path) => known.get(path)!);
  }

  async function shownOf(stem: string, input: string, answer: string): Promise<Test['shown']> {
    const out = await textAt(`${stem}.out`);
    return {
      input: (await textAt(`${stem}.in.statement`)) ?? input,
      output: out ?? (await textAt(`${stem}.ans.statement`)) ?? answer,
      isValid: out !== undefined,
    };
  }

  const cases: PackageCase[] = [];
  const pairs = await readPairs(
    data.filter(({ path }) => !path.includes('.files/')),
    onProgress,
  );
  for (const [at, { stem, input, output }] of pairs.entries()) {
    const nearest = await settingsOf(stem);
    const [flags = []] = nearest
      .map((one) => one.output_validator_flags ?? one.output_validator_args)
      .filter((given) => given !== undefined);
    const argv = nearest.find(({ args }) => args)?.args;
    const beside = besides.has(stem) ? await textsOf(besides.get(stem)!) : undefined;
    if (besides.has(stem) && !beside)
      throw new Refusal(`${clip(stem, 80)}.files holds a file that is not UTF-8 text.`);
    const isSample = stem.startsWith('data/sample/') && at < MOST_EXAMPLES;
    cases.push({
      input,
      output,
      group: folderOf(stem).slice('data/'.length),
      flags: [...settings.validator_flags, ...flagsIn(flags, checkers)],
      argv: argv?.length ? argv : undefined,
      files: beside,
      shown: isSample ? await shownOf(stem, input, output) : undefined,
    });
  }
  if (cases.length === 0)
    throw new Refusal('The package has no cases in data/sample or data/secret.');
  return cases;
}

/** The problem takes the flags that most cases have. A sample is a test too if its example leaves something out. */
export function sortCases(cases: PackageCase[]): Pick<OwnProblem, 'flags' | 'examples' | 'tests'> {
  const counts = new Map<string, number>();
  const keys = cases.map(({ flags }) => JSON.stringify(flags));
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  const [[usual]] = [...counts].sort(([, a], [, b]) => b - a);
  const isAllShown = ({ input, output, flags, argv, files, shown }: Test) =>
    shown?.input === input && shown.output === output && !flags && !argv && !files;
  return {
    flags: JSON.parse(usual),
    examples: cases.flatMap(({ shown }) =>
      shown ? [{ input: shown.input, output: shown.output }] : [],
    ),
    tests: cases
      .map((one, at) => ({ ...one, flags: keys[at] === usual ? undefined : one.flags }))
      .filter((one) => !isAllShown(one)),
  };
}
