import { showBytes } from '../../base/text.ts';
import type { Calling } from '../../problem/calling.ts';
import type { Build, Program } from '../../wasm/job.ts';
import { CompileError } from '../compile-error.ts';
import { constantsIn } from '../constants.ts';
import { adviceOnLanguage } from '../other-language.ts';
import type { Host, RunEnding, Runtime } from '../runtime.ts';
import type { Built, Request } from './compile/builder.ts';
import type { Diagnostic } from './compile/diagnostics.ts';
import { SOURCE_FILE } from './compile/flags.ts';
import type { Mode } from './compile/modes.ts';
import { COMPILER_MEMORY } from './limits.ts';
import { cppStarter } from './starter.ts';
import { isWorthShowing, withWarnedLine } from './warned-line.ts';

const MOST_WARNINGS = 5;

/** Why a call fits no function, where one reason stands out. `max(0, total)` is the usual case. */
function mismatchIn(notes: string[]): string {
  const reasons = notes.flatMap(
    (note) => /^candidate .*?(?:not viable|ignored): (.*)/.exec(note)?.[1] ?? [],
  );
  const [, types] =
    /deduced conflicting types for parameter \S+ \((.*)\)/.exec(reasons.join('\n')) ?? [];
  if (types)
    return `: its arguments must have one type, but have ${types.replace(' vs. ', ' and ')}`;
  return reasons.length === 1 ? `: ${reasons[0]}` : '';
}

/** Inside a template of the library's, what matters is mostly an operator that the user's type lacks. */
function messageOf({ file, message, notes: remarks }: Diagnostic): string {
  const notes = remarks.map((note) => note.message);
  if (file === SOURCE_FILE)
    return message.startsWith('no matching') ? message + mismatchIn(notes) : message;
  const [lacking] =
    /invalid operands to binary expression \(.*\)/.exec([message, ...notes].join('\n')) ?? [];
  return `This use of the library does not compile: ${lacking ?? message}`;
}

function errorOf(
  built: Exclude<Built, { kind: 'built' }>,
  source: string,
  calling: Calling,
): CompileError {
  const error = built.diagnostics.find(({ severity }) => severity === 'error');
  if (built.kind === 'undefined' && built.symbol === 'main')
    return new CompileError(
      'There is no main function. This problem wants a whole program, which reads standard input.',
    );
  if (built.kind === 'undefined')
    return new CompileError(
      `${built.symbol} is declared and used, but never defined. If it is the system’s, the sandbox does not have it.`,
    );
  if (built.kind === 'assembly')
    return new CompileError('Inline assembly and vector instructions cannot run here.');
  if (!error)
    return new CompileError(
      `The compiler used all of its ${showBytes(COMPILER_MEMORY)}. Look for a template, a macro or an initialiser that grows without end.`,
    );
  const advice = adviceOnLanguage(source, 'C++');
  if (advice) return new CompileError(advice, error.line);
  if (error.line) return new CompileError(messageOf(error), error.line);
  const wanted =
    calling.kind === 'stdio'
      ? ''
      : `\n\nThe judge calls your code as the starter declares it:\n${cppStarter(calling).replace(/^\/\/.*\n/gm, '')}`;
  return new CompileError(`${error.message}${wanted}`.trimEnd());
}

/** Each mode is built by a worker of its own. */
export async function buildAs(
  modes: Mode[],
  source: string,
  calling: Calling,
  { pool, signal }: Host,
  isDraft?: boolean,
): Promise<Build> {
  const all = await Promise.all(
    modes.map(
      (mode) =>
        pool.build(
          'cpp',
          { source, calling, mode, isDraft } satisfies Request,
          signal,
        ) as Promise<Built>,
    ),
  );
  const [first] = all;
  if (first.kind !== 'built') {
    const lines = first.diagnostics.flatMap(
      ({ severity, line }) => (severity === 'error' && line) || [],
    );
    throw Object.assign(errorOf(first, source, calling), { lines });
  }
  const warnings = first.diagnostics.flatMap(({ line, message }) =>
    line ? { line, message } : [],
  );
  return {
    code: source,
    libraries: [],
    // Instrumentation alone can take the compiler past its memory. The program is then judged unchecked.
    binaries: Object.fromEntries(
      all.flatMap((built, at) => (built.kind === 'built' ? [[modes[at], built.binary]] : [])),
    ),
    warnings: warnings.filter(isWorthShowing).slice(0, MOST_WARNINGS),
    doubts: warnings,
  };
}

/** A line needs no finer steps, so one build serves every request for it. */
const instrumented = new WeakMap<Program, Build>();

async function instrument(program: Program, host: Host): Promise<Build> {
  if (!instrumented.has(program)) {
    const traced = await buildAs(['traced'], program.code, program.calling, host);
    instrumented.set(program, { ...traced, binaries: { ...program.binaries, ...traced.binaries } });
  }
  return instrumented.get(program)!;
}

/** Compiled by Clang, in the sandbox's workers. */
export default {
  tidy: (source) => source.replace(/^[ \t\u00a0]+/gm, (indent) => indent.replaceAll('\u00a0', ' ')),
  compile({ source }, calling, host, { isUnchecked, isDraft } = {}) {
    const judged: Mode[] = isUnchecked ? ['optimised'] : ['optimised', 'checked'];
    return buildAs(isDraft ? ['checked'] : judged, source, calling, host, isDraft);
  },
  interpret({ doubts = [] }, ending) {
    if (ending.kind === 'unreadable') throw new CompileError(ending.message, ending.line);
    return withWarnedLine(ending as RunEnding, doubts);
  },
  instrument,
  async workbench(_language, main) {
    const [{ openWorkbench }, { dialect }] = await Promise.all([
      import('../syntax/workbench.ts'),
      import('./edits/dialect.ts'),
    ]);
    return (source) => openWorkbench(source, dialect, main);
  },
  async variants({ source }, edits, build) {
    const { variantsOf } = await import('./edits/variants.ts');
    return variantsOf(source, edits, build);
  },
  async constants({ source }) {
    const { treeOf } = await import('./tree/tree.ts');
    return constantsIn(treeOf(source), source);
  },
  ordering: {
    sorts: /\b(stable_)?sort\s*\(/,
    searches: /\b((lower|upper)_bound|(push|pop)_heap)\s*\(/,
  },
} satisfies Runtime;
