/** Runs that look inside the program. No verdict ever comes from one. */
import type { JsonText } from '../../base/json.ts';
import { SOURCE_LIMIT } from '../../base/limits.ts';
import { exceedsBytes } from '../../base/text.ts';
import { CompileError } from '../../languages/compile-error.ts';
import { TOLD, type WatchKind } from '../../languages/edit.ts';
import { compile, instrument } from '../../languages/programs.ts';
import type { Outcome, Program } from '../../wasm/job.ts';
import { unbrokenPart } from '../../wasm/log.ts';
import type { Site, Wanted } from '../../wasm/recording.ts';
import type { DebugSession } from './finding.ts';

export type Observer = Pick<DebugSession, 'problem' | 'pool' | 'signal' | 'solution' | 'workbench'>;

/** For top-level code, which a case's own limit leaves out. */
const GAS_LIMIT = 4e9;

/** Nothing for a program that is too large to record. */
export function recorderOf({ pool, signal, workbench }: Observer, plain: Program) {
  if (!workbench.isObservable) return undefined;
  const stage = plain.calling.kind === 'stdio' ? 'top-level' : 'call';
  return async (
    args: JsonText,
    wanted: Wanted,
    callLimit: number,
  ): Promise<Outcome & { sites: Site[] }> => {
    const program = await instrument(plain, { pool, signal });
    const { sites = [] } = program;
    const outcome = await pool.run(
      { program, args, gasLimit: GAS_LIMIT, callLimit, record: { ...wanted, stage } },
      signal,
    );
    return { ...outcome, sites: outcome.recording?.sites ?? sites };
  };
}

export interface LineCost {
  line: number;
  lastLine: number;
  hits: number;
  gas: number;
}

/** The lines that ran. */
export function lineCosts({ sites, recording }: Outcome & { sites: Site[] }): LineCost[] {
  const lines = new Map<number, LineCost>();
  recording?.profile?.hits.forEach((hits, site) => {
    const { line, lastLine } = sites[site];
    const sofar = lines.get(line) ?? { line, lastLine, hits: 0, gas: 0 };
    lines.set(line, {
      line,
      lastLine: Math.max(lastLine, sofar.lastLine),
      hits: Math.max(hits, sofar.hits),
      gas: sofar.gas + recording.profile!.gas[site],
    });
  });
  return [...lines.values()];
}

export function toldIn<Data>(log: string): { spot: number; data: Data }[] {
  // Past a gap, what is told could not be counted.
  const lines = unbrokenPart(log).split('\n').slice(0, -1);
  return lines.flatMap((line) => {
    if (!line.startsWith(`${TOLD}[`)) return [];
    const [spot, data] = JSON.parse(line.slice(1));
    return { spot, data };
  });
}

/** Nothing if the program has no place of that kind, or cannot be watched. */
export async function watcherOf<Data>(
  { problem, pool, signal, solution, workbench }: Observer,
  kind: WatchKind,
) {
  if (!workbench.isObservable) return undefined;
  const { source, spots } = workbench.watch(kind);
  if (spots.length === 0 || exceedsBytes(source, SOURCE_LIMIT)) return undefined;
  const program = await compile(
    { ...solution, source },
    problem.spec.calling,
    { pool, signal },
    { isUnchecked: true },
  ).catch((error) => {
    // The program may declare one of the observers' names, or be nested as deeply as can be read.
    if (!(error instanceof CompileError)) throw error;
  });
  if (!program) return undefined;
  return {
    program,
    spots,
    /** The observers come first, and take this many lines. */
    shift: source.split('\n').length - solution.source.split('\n').length,
    async run(args: JsonText, callLimit: number) {
      const { log, ending } = await pool.run(
        { program, args, gasLimit: GAS_LIMIT, callLimit },
        signal,
      );
      return { told: toldIn<Data>(log), ending };
    },
  };
}
