/** The bug finder's findings, and what to do next, for a terminal. */
import type { Finding } from '../../judge/explain/bugs/finding.ts';
import { hintsOf, nextStep } from '../../judge/explain/bugs/next-step.ts';
import type { FailedCase } from '../../judge/judging/verdict.ts';
import type { Spec } from '../../judge/problem/spec.ts';
import type { Line } from './terminal.ts';

export interface Next {
  text: string;
  /** The statement's first hints, in Markdown. */
  hints: string[];
  hintsLeft: number;
}

/** Unless it is told how many hints are `wanted`, it gives one where there is no repair, and no crash to see to first. */
export function nextFor(spec: Spec, found: Finding[], smallest: FailedCase, wanted?: number): Next {
  const all = hintsOf(spec);
  const isHelped = found.some(({ fixed, kind }) => fixed || kind === 'crash');
  const hints = all.slice(0, wanted ?? (isHelped ? 0 : 1));
  return { text: nextStep(found, smallest), hints, hintsLeft: all.length - hints.length };
}

const COLOURS = { '+': 'green', '-': 'red', ' ': 'dim' } as const;

const linesOf = ({ text, changes = [] }: Finding, index: number): Line[] => [
  `  ${index + 1}. ${text}`,
  ...changes.flatMap((lines, at) => [
    ...(at > 0 ? ['       ⋮'] : []),
    ...lines.map(({ sign, text }): Line => [[COLOURS[sign], `     ${sign} ${text}`]]),
  ]),
];

/** `tried` is absent if the search did not reach its end. */
export function findingLines(found: Finding[], tried?: string): Line[] {
  if (found.length === 0) return tried ? [`\nNothing more was found. ${tried}`] : [];
  const isTold = found.some(({ changes, kind }) => changes || kind === 'approach');
  return [
    [['bold', '\nFindings']],
    ...found.flatMap(linesOf),
    ...(!tried || isTold ? [] : [`  No repair was found. ${tried}`]),
  ];
}

export async function nextLines({ text, hints, hintsLeft }: Next): Promise<Line[]> {
  const lines: Line[] = [[['bold', '\nNext']], `  ${text}`];
  if (hints.length === 0) return lines;
  const { plainText } = await import('./plain-text.ts');
  const total = hints.length + hintsLeft;
  lines.push(...hints.map((hint, at) => `  Hint ${at + 1} of ${total}: ${plainText(hint)}`));
  if (hintsLeft > 0) lines.push([['dim', `  For the next, add --hints ${hints.length + 1}.`]]);
  return lines;
}
