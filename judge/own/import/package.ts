/** Reads a Kattis, ICPC or DOMjudge problem package, in any of its three versions. */
import { Refusal } from '../../base/fault.ts';
import { KB } from '../../base/limits.ts';
import { clip } from '../../base/text.ts';
import { differenceBetween, readFlags } from '../../problem/compare-output.ts';
import type { OnProgress } from '../../problem/oracle.ts';
import { newProblem, type OwnProblem } from '../format.ts';
import { byPath, type GivenFile, textOf, under } from './files.ts';
import { ASSUMED_TIME, INTERACTIVE, memoryNotes } from './notes.ts';
import { type PackageCase, readCases, sortCases } from './package-cases.ts';
import { readChecker, readIncluded } from './package-programs.ts';
import { constantsOf, readSettings, type Settings, sourceOf } from './package-settings.ts';
import { readInteractions, readStatement } from './package-statement.ts';

/** A package's files, in order, with what its two files of settings say. */
interface Package {
  files: GivenFile[];
  settings: Settings;
  /** The keys of `domjudge-problem.ini`. */
  domjudge: Map<string, string>;
}

const forReading = (why: string) => `${why} You can read it, and keep drafts and notes.`;

const NOT_BATCH = new Map(
  Object.entries({
    interactive: INTERACTIVE,
    'multi-pass': forReading(
      'This problem runs a solution several times over, which Frontier cannot do.',
    ),
    'submit-answer': forReading(
      'This problem takes an answer file and no program, which Frontier cannot judge.',
    ),
  }),
);

const kindsOf = ({ type, validation }: Settings): string[] => [...type, ...validation];

async function shortText(files: GivenFile[], name: string): Promise<string | undefined> {
  const file = files.find(({ path }) => path === name);
  return file && textOf(file, 64 * KB);
}

async function open(given: GivenFile[]): Promise<Package> {
  const files = given.toSorted(byPath);
  const lines = (await shortText(files, 'domjudge-problem.ini')) ?? '';
  const domjudge = new Map(
    [...lines.matchAll(/^[ \t]*(\w+)[ \t]*[=:](.*)/gm)].map(([, key, value]) => [
      key,
      value.trim().replace(/^["']|["']$/g, ''),
    ]),
  );
  return {
    files,
    domjudge,
    settings: await readSettings(files.find(({ path }) => path === 'problem.yaml')),
  };
}

function whyNotRun({ files, settings, domjudge }: Package): string | undefined {
  if (domjudge.get('special_run')) return INTERACTIVE;
  if (under(files, 'static_validator').length > 0)
    return forReading(
      'This problem has a static validator, which judges a solution’s source. Frontier cannot run one.',
    );
  return kindsOf(settings)
    .map((kind) => NOT_BATCH.get(kind))
    .find(Boolean);
}

/** Nothing, if the default checker decides. */
function checkerFiles({ files, settings, domjudge }: Package): GivenFile[] | undefined {
  const [newer, older] = [under(files, 'output_validator'), under(files, 'output_validators')];
  if (newer.length > 0) return newer;
  const isAsked = kindsOf(settings).includes('custom') || domjudge.get('special_compare');
  const isLegacy = settings.problem_format_version.startsWith('legacy');
  return isAsked || (older.length > 0 && !isLegacy) ? older : undefined;
}

function withoutChecker(why: string, cases: PackageCase[]): OwnProblem['obstacle'] {
  // An `.ans` is whatever the checker needs. A sample that shows something else suggests that it is no output.
  const isAnswerValid = cases.every(
    ({ output, shown }) => !shown || !differenceBetween(shown.output, output, readFlags([])),
  );
  const rule = isAnswerValid
    ? 'An output that matches the answer is accepted, and any other gets no verdict. Edit the problem to give it a checker, or to compare token by token.'
    : 'Its answer files are meant for that checker and may not be right outputs, so hidden cases get no verdict. Edit the problem to give it a checker.';
  return {
    kind: 'checker',
    text: `Its checker ${why}, so it cannot run here. ${rule}`,
    ...(!isAnswerValid && { isAnswerValid }),
  };
}

async function readJudging(given: Package, onProgress?: OnProgress): Promise<Partial<OwnProblem>> {
  const { files, settings } = given;
  const constants = constantsOf(settings);
  const included = await readIncluded(under(files, 'include'), constants);
  const why = whyNotRun(given);
  if (why) return { obstacle: { kind: 'all', text: why } };
  if (typeof included === 'string') {
    const text = forReading(`Its folder include/ ${included}, so Frontier cannot run a solution.`);
    return { obstacle: { kind: 'all', text } };
  }

  const cases = await readCases(files, settings, onProgress);
  const parts = { ...sortCases(cases), ...(Object.keys(included).length > 0 && { included }) };
  const own = checkerFiles(given);
  if (!own) {
    for (const { flags } of cases) readFlags(flags);
    return parts;
  }
  const checker = await readChecker(own, constants);
  return typeof checker === 'string'
    ? { ...parts, obstacle: withoutChecker(checker, cases) }
    : { ...parts, checker };
}

async function secondsOf({ files, settings, domjudge }: Package): Promise<number | undefined> {
  const given =
    settings.limits.time_limit ??
    (await shortText(files, '.timelimit')) ??
    domjudge.get('timelimit');
  if (!given?.trim()) return undefined;
  if (Number(given) > 0 && Number.isFinite(Number(given))) return Number(given);
  throw new Refusal(
    `Its time limit, “${clip(given.trim(), 40)}”, is not a number of seconds above 0.`,
  );
}

function notesOn({ files, settings }: Package, hasStatement: boolean): string[] {
  const { languages = ['all'], limits } = settings;
  const notes: [unknown, string][] = [
    [
      !hasStatement &&
        files.some(({ path }) => /^((problem_)?statement\/|problem\.).*pdf$/.test(path)),
      'Its statement is a PDF, which Frontier does not show.',
    ],
    [
      kindsOf(settings).includes('scoring'),
      'It is scored on the original judge. Here a solution must pass every group, and gets no score.',
    ],
    [
      languages.length > 0 && !languages.includes('all'),
      `The original judge takes only ${clip(languages.join(', '), 200)}.`,
    ],
    [
      under(files, 'include').length > 0,
      'From its include/ folder, a solution here gets only the default, Python 3 and JavaScript files, and the C++ headers.',
    ],
  ];
  return [
    ...notes.flatMap(([holds, note]) => (holds ? [note] : [])),
    ...memoryNotes(Number(limits.memory)),
  ];
}

/** `files` have paths from the package's top, and `name` is its folder's or archive's. */
export async function readPackage(
  unsorted: GivenFile[],
  name: string,
  onProgress?: OnProgress,
): Promise<OwnProblem> {
  const given = await open(unsorted);
  const { files, settings, domjudge } = given;
  const seconds = await secondsOf(given);
  const statement = await readStatement(
    [...under(files, 'problem_statement'), ...under(files, 'statement')],
    constantsOf(settings),
  );
  const judging = await readJudging(given, onProgress);

  const names = typeof settings.name === 'string' ? { en: settings.name } : (settings.name ?? {});
  const titles = [names.en, ...Object.values(names), statement?.title, domjudge.get('name'), name];
  const title = clip(titles.find((one) => one?.trim()) ?? 'Untitled', 190);
  return newProblem(`package ${settings.uuid ?? `${title} ${JSON.stringify(settings.source)}`}`, {
    ...judging,
    title,
    statement: [statement?.markdown ?? [], await readInteractions(under(files, 'data/sample'))]
      .flat()
      .join('\n\n'),
    images: statement?.images,
    origin: sourceOf(settings),
    tags: settings.keywords?.slice(0, 10).map((tag) => tag.slice(0, 40)),
    seconds,
    notes: [
      ...notesOn(given, !!statement),
      ...(seconds || judging.obstacle?.kind === 'all' ? [] : [ASSUMED_TIME]),
    ],
  });
}
