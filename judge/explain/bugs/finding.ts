import type { JsonText } from '../../base/json.ts';
import { listed } from '../../base/text.ts';
import type { Judge } from '../../judging/judge.ts';
import type { FailedCase } from '../../judging/verdict.ts';
import type { Workbench } from '../../languages/edit.ts';
import type { Solution } from '../../languages/language.ts';
import type { SuiteCase } from '../../problem/oracle.ts';
import type { Scene } from '../../problem/scene.ts';
import type { Program } from '../../wasm/job.ts';
import type { Diagnosis } from '../explanation.ts';
import type { ChangedLine } from './changes.ts';

/** Best first. */
export const FINDING_KINDS = [
  'repair',
  'crash',
  'mistake',
  'partial',
  'trap',
  'endless',
  'time',
  'index',
  'inert',
  'astray',
  'approach',
  'suspect',
  'when',
] as const;

export const MOST_LINES = 3;

/** A plain statement of something that was observed. */
export interface Finding {
  kind: (typeof FINDING_KINDS)[number];
  /** With `code` spans. */
  text: string;
  /** Empty for a finding about inputs. */
  lines: number[];
  /** The whole repaired source. */
  fixed?: string;
  /** The whole source after a partial repair, which still fails. */
  edited?: string;
  /** The diff of either, against the source as it was judged. */
  changes?: ChangedLine[][];
  /** Where it can be seen: a case, a step of its replay, and a drawing. */
  moment?: { args: JsonText; expected?: JsonText; step?: number; scene?: Scene };
}

export const bestFirst = (findings: Finding[]): Finding[] =>
  findings.toSorted((a, b) => FINDING_KINDS.indexOf(a.kind) - FINDING_KINDS.indexOf(b.kind));

export const firstLines = (lines: number[]): number[] => [...new Set(lines)].slice(0, MOST_LINES);

export function showLines(lines: number[]): string {
  const sorted = lines.toSorted((a, b) => a - b).map(String);
  return `line${lines.length > 1 ? 's' : ''} ${listed(sorted)}`;
}

/** A failed program, and all that is at hand to look into it. */
export interface DebugSession extends Judge {
  solution: Solution;
  program: Program;
  failure: FailedCase;
  suite: SuiteCase[];
  budget: number;
  workbench: Workbench;
  open(source: string): Workbench;
}

/** A known mistake is one more finding. Where it and another disagree, the one with less behind it goes. */
export function withMistake(found: Finding[], diagnosis?: Diagnosis): Finding[] {
  const isRepaired = found.some(({ fixed }) => fixed);
  // What a small edit repairs, and only resembles a mistake, is a slip of its own.
  if (!diagnosis || (diagnosis.fit === 'close' && isRepaired)) return found;
  // A cause that looks the same in any problem, such as a missing `return`, is no wrong approach.
  const outweighed = diagnosis.fit ? ['suspect'] : ['suspect', 'approach'];
  // A slip may behave just like a mistake whose cure the program has already.
  const text = (isRepaired && diagnosis.symptom) || diagnosis.hint;
  return bestFirst([
    ...found.filter(({ kind }) => !outweighed.includes(kind)),
    { kind: 'mistake', text, lines: [] },
  ]);
}
