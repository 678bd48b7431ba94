/** Each program is built once. Judging, reducing, finding bugs and replaying all share the handle. */
import { LRUCache } from 'lru-cache';
import { Refusal } from '../base/fault.ts';
import { KB, MB, SOURCE_LIMIT } from '../base/limits.ts';
import { sum } from '../base/sequences.ts';
import { sharedWork } from '../base/shared-work.ts';
import { exceedsBytes } from '../base/text.ts';
import type { Calling } from '../problem/calling.ts';
import { digestOf } from '../problem/suite.ts';
import type { Build, Program } from '../wasm/job.ts';
import { CompileError } from './compile-error.ts';
import { LANGUAGES, type Solution } from './language.ts';
import type { BuildOptions, Host } from './runtime.ts';
import { prepared, runtimeFor, runtimeOf } from './runtimes.ts';

/** A source that does not compile is remembered too. */
type Built = Program | CompileError;

const sizeOf = ({ code, binaries = {} }: Build): number =>
  code.length + sum(Object.values(binaries).map(({ bytes }) => bytes.length));

const cache = new LRUCache<string, Built>({
  maxSize: 32 * MB,
  sizeCalculation: (built) => KB + (built instanceof CompileError ? 0 : sizeOf(built)),
});

const building = sharedWork<Built>();

/** `parts` are all that the program depends on. */
async function handleOf(
  parts: unknown[],
  { runtime, calling }: Pick<Program, 'runtime' | 'calling'>,
  build: (signal: AbortSignal) => Promise<Build>,
  signal?: AbortSignal,
): Promise<Program> {
  const key = digestOf([JSON.stringify(parts)]);
  async function buildAndKeep(stop: AbortSignal): Promise<Built> {
    const built = await build(stop).then(
      (made) => ({ ...made, key, runtime, calling }),
      (error) => (error instanceof CompileError ? error : Promise.reject(error)),
    );
    cache.set(key, built);
    return built;
  }
  const built = cache.get(key) ?? (await building(key, buildAndKeep, signal));
  if (built instanceof CompileError) throw built;
  return built;
}

/** Throws a `CompileError` for source that cannot run. */
export async function compile(
  solution: Solution,
  calling: Calling,
  { pool, signal }: Host,
  options: BuildOptions = solution.isTrusted ? { isUnchecked: true } : {},
): Promise<Program> {
  if (exceedsBytes(solution.source, SOURCE_LIMIT))
    throw new Refusal(`The solution is larger than the limit of ${SOURCE_LIMIT / KB} KB.`);
  const { language } = solution;
  const source = prepared(solution);
  return handleOf(
    [source, language, calling, options],
    { runtime: LANGUAGES[language].runtime, calling },
    (signal) =>
      runtimeFor(language).compile({ source, language }, calling, { pool, signal }, options),
    signal,
  );
}

/** The program with a pause at each statement, and finer ones on the line that is given. */
export const instrument = (program: Program, { pool, signal }: Host, line?: number) =>
  handleOf(
    [program.key, 'instrumented', line],
    program,
    (signal) => runtimeOf(program).instrument(program, { pool, signal }, line),
    signal,
  );
