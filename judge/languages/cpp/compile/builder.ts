/** Turns a source into metered WebAssembly. It runs in a sandbox worker, which is ended to stop it. */
import { parseTar } from 'nanotar';
import { JudgeFault } from '../../../base/fault.ts';
import { once } from '../../../base/once.ts';
import { type Calling, isInteractive } from '../../../problem/calling.ts';
import type { EngineFiles } from '../../../wasm/job.ts';
import { rowsOf } from '../binary/lines.ts';
import { type FunctionType, readModule } from '../binary/module.ts';
import { UnknownInstruction } from '../binary/opcodes.ts';
import { rewrite } from '../binary/rewrite.ts';
import { planOf } from '../replay/plan.ts';
import type { TracedBinary } from '../replay/trace.ts';
import { directoryOf, type Files, type Ran, runTool, type Toolchain } from './clang.ts';
import { type Diagnostic, diagnosticsIn, undefinedIn } from './diagnostics.ts';
import { withExtensions } from './extensions.ts';
import { CLANG, LINK, SOURCE_FILE, WITH_PRELUDE, WITHOUT_CATCHING } from './flags.ts';
import { harnessOf } from './harness.ts';
import { emissionOf } from './large-headers.ts';
import { DIAGNOSTICS, type Mode, MODES } from './modes.ts';
import unchecked from './unchecked.txt?raw';

export interface Request {
  source: string;
  calling: Calling;
  mode: Mode;
  /** It holds many edits, and each that is ill-typed must be named. */
  isDraft?: boolean;
}

export type Built = { diagnostics: Diagnostic[] } & (
  | { kind: 'built'; binary: TracedBinary }
  | { kind: 'refused' }
  | { kind: 'undefined'; symbol: string }
  | { kind: 'exhausted' }
  | { kind: 'assembly' }
);

export interface Tools extends Toolchain {
  objects: string[];
  support: Record<string, FunctionType>;
}

export function toolsOf(module: WebAssembly.Module, files: Files): Tools {
  const support = JSON.parse(new TextDecoder().decode(files['lib/support.json'] as Uint8Array));
  const objects = Object.keys(files).filter((path) => path.endsWith('.o'));
  return { module, system: directoryOf(files), objects, support };
}

const ALLOCATORS: Record<Mode, string> = {
  optimised: 'lib/heap.o',
  checked: 'lib/sanitizer.o',
  traced: 'lib/sanitizer.o',
};

function link(tools: Tools, object: Uint8Array, { calling, mode }: Request): Promise<Ran> {
  // As on Linux, a program's own `rand` takes the place of the library's.
  const flags = ['--allow-multiple-definition', ...emissionOf(calling, mode).link];
  if (isInteractive(calling)) flags.push('--wrap=__judge_read');
  const always = [
    'lib/start.o',
    ALLOCATORS[mode],
    ...(calling.kind === 'stdio' ? ['lib/main.o'] : []),
  ];
  const chosen = [...always, 'lib/main.o', ...Object.values(ALLOCATORS)];
  const paths = (names: string[]) => names.map((name) => `/usr/${name}`);
  const others = paths(tools.objects.filter((name) => !chosen.includes(name)));
  return runTool(
    tools,
    [...LINK, ...flags, '/program.o', ...paths(always), '--start-lib', ...others, '--end-lib'],
    { 'program.o': object },
  );
}

const ERRORS = {
  first: ['-ferror-limit', '20'],
  all: ['-w', '-fshow-overloads=best', '-fno-spell-checking'],
};

/** This pass takes time in the square of a function's branches, and only a jump into a loop needs it. */
const WITHOUT_JUMPS = ['-mllvm', '-wasm-disable-fix-irreducible-control-flow-pass'];

/** Gives the source too, as it was after any rewriting. */
async function compile(
  tools: Tools,
  request: Request,
  prelude = WITH_PRELUDE,
): Promise<Ran & { source: string }> {
  const { source, calling, mode, isDraft } = request;
  const besides = (calling.kind === 'stdio' && calling.files) || {};
  const catches = [source, ...Object.values(besides)].some((text) => /\bcatch\b/.test(text));
  const catching = catches ? [] : WITHOUT_CATCHING;
  const command = [
    ...CLANG,
    ...MODES[mode],
    ...DIAGNOSTICS,
    ...catching,
    ...prelude,
    '-I/',
    '-disable-llvm-verifier',
    '-discard-value-names',
    ...(isDraft ? ERRORS.all : ERRORS.first),
    ...(isDraft && !/\b(goto|co_\w+)\b/.test(source) ? WITHOUT_JUMPS : []),
  ];
  const ran = await runTool(
    tools,
    [...command, ...emissionOf(calling, mode).compile, '/harness.cpp'],
    {
      ...besides,
      'unchecked.txt': unchecked,
      [SOURCE_FILE]: source,
      'harness.cpp': harnessOf(source, calling, mode),
    },
  );
  if (ran.ending !== 'failed') return { ...ran, source };
  const errors = diagnosticsIn(ran.messages).filter(({ severity }) => severity === 'error');
  const rewritten = withExtensions(source, errors);
  if (rewritten !== source) return compile(tools, { ...request, source: rewritten }, prelude);
  // A program that includes little may use a name that the rest of the library has too.
  const clashes = /is ambiguous|redefinition of .* as different kind/.test(
    errors[0]?.message ?? '',
  );
  const mayIncludeLess =
    calling.kind === 'stdio' && prelude.length > 0 && !source.includes('stdc++.h');
  return clashes && mayIncludeLess ? compile(tools, request, []) : { ...ran, source };
}

/** Clang names it by its parameters, so the library asks for either name and insists on neither. */
const lacksMain = (object: Uint8Array, { calling }: Request): boolean =>
  calling.kind === 'stdio' &&
  !/__main_(void|argc_argv)/.test(new TextDecoder('latin1').decode(object));

/**
 * Clang builds each item of a global array of containers in its own memory, in the hope of a constant.
 * It leaves an array with more items than this limit to be made as the program starts.
 */
const LITTLE_FOLDING = ['-fconstexpr-steps=100000'];
const HAS_ARRAY = /\]|\barray\b/;

export async function buildWith(tools: Tools, request: Request): Promise<Built> {
  const usual = await compile(tools, request);
  const compiled =
    usual.ending === 'exhausted' && HAS_ARRAY.test(request.source)
      ? await compile(tools, request, [...WITH_PRELUDE, ...LITTLE_FOLDING])
      : usual;
  const diagnostics = diagnosticsIn(compiled.messages);
  const { ending, messages, output } = compiled.output
    ? await link(tools, compiled.output, request)
    : compiled;
  if (ending === 'host-overflow')
    throw new JudgeFault('This browser has too little stack to compile that code.');
  if (ending === 'exhausted') return { kind: 'exhausted', diagnostics };
  const symbol =
    compiled.output && lacksMain(compiled.output, request) ? 'main' : undefinedIn(messages);
  if (symbol) return { kind: 'undefined', symbol, diagnostics };
  if (!output) {
    const [, message = 'The compiler gave up.'] = /error: (.*)/.exec(messages) ?? [];
    return {
      kind: 'refused',
      diagnostics: [...diagnostics, { severity: 'error', message, file: '', notes: [] }],
    };
  }
  try {
    const module = readModule(output);
    const lines = module.custom['.debug_line'];
    const rows = lines && rowsOf(lines, SOURCE_FILE);
    const { trace, traced } =
      request.mode === 'traced' ? planOf(module, rows, compiled.source) : {};
    const bytes = rewrite(module, { support: tools.support, rows, traced });
    const dataEnd =
      module.globals[module.exports.find(({ name }) => name === '__data_end')!.index].value;
    const imageEnd = Math.max(...module.data.map(({ address, bytes }) => address + bytes.length));
    return { kind: 'built', binary: { bytes, dataEnd, imageEnd, trace }, diagnostics };
  } catch (error) {
    if (error instanceof UnknownInstruction) return { kind: 'assembly', diagnostics };
    throw error;
  }
}

export default function openBuilder(files: EngineFiles) {
  const load = once(async () => {
    const [module, archive] = await Promise.all([
      files.module('clang.wasm'),
      files.bytes('cpp-system.tar'),
    ]);
    return toolsOf(
      module,
      Object.fromEntries(parseTar(archive).map(({ name, data }) => [name, data ?? ''])),
    );
  });
  return async (request: Request): Promise<Built> => buildWith(await load(), request);
}
