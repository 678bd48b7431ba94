/** What is said of a time-out or a memory limit, before any small edit is tried. */
import { counted, numeral } from '../../base/text.ts';
import type { FailedCase } from '../../judging/verdict.ts';
import { VERDICTS } from '../../problem/verdicts.ts';
import { changesBetween } from './changes.ts';
import { type Cured, tryCures } from './cures.ts';
import { endlessLoop } from './endless.ts';
import { type DebugSession, type Finding, firstLines } from './finding.ts';
import { changesOf } from './places.ts';
import { isAboutCost, type Survey } from './survey.ts';
import { linesOf, showChanges } from './tell-changes.ts';
import { quoteFailure, tellRepair } from './tell-edits.ts';
import { slownessOf } from './time.ts';

/** No honest work on an input this short takes all the gas, unless it is exponential. */
const SHORT_INPUT = 600;

/** `cured`: an edit has been offered. `approach`: a small edit is unlikely to help. */
export type Outlook = 'cured' | 'approach' | 'slip';

const extended = (finding: Finding | undefined, ...sentences: (string | undefined)[]): Finding => ({
  kind: 'time',
  lines: [],
  ...finding,
  text: [finding?.text, ...sentences].filter(Boolean).join(' '),
});

function tellGain(
  { solution: { source }, workbench }: DebugSession,
  gain: NonNullable<Cured['gain']>,
): Finding {
  const changes = changesOf(source, [gain.edit], workbench.hasCode);
  return {
    kind: 'partial',
    text: `The case that failed passes once ${showChanges(source, changes)}. That is not enough: a later case then gets ${VERDICTS[gain.verdict]}.`,
    lines: linesOf(changes),
    edited: gain.source,
    changes: changesBetween(source, gain.source),
  };
}

/** `show` gets each finding as it is known. It replaces any before it of the same kind. */
export async function lookIntoCost(
  session: DebugSession,
  show: (finding: Finding) => void,
): Promise<Outlook> {
  const stuck = await endlessLoop(session, session.failure.args);
  if (stuck) {
    show(stuck);
    return 'slip';
  }
  const slowness = await slownessOf(session);
  const { finding } = slowness;
  if (finding) show(finding);

  const { repair, gain } = await tryCures(session, slowness);
  /** A memo goes in at a function's head, and a set above a loop, but the cost is at neither. */
  function showAtCost(cure: Finding, cured: number[]): void {
    const costly = finding?.lines.filter((line) => cured.includes(line)) ?? [];
    show({ ...cure, lines: costly.length > 0 ? firstLines(costly) : cure.lines });
  }
  if (repair) {
    showAtCost(tellRepair(session, repair), repair.edits[0].lines);
    return 'cured';
  }
  const shortfall = await slowness.shortfall();
  if (shortfall) show(extended(finding, shortfall.text, shortfall.hint));
  if (gain) {
    showAtCost(tellGain(session, gain), gain.edit.lines);
    return 'cured';
  }
  const isShort = session.failure.args.length <= SHORT_INPUT && !shortfall;
  return slowness.mayBeSlip || isShort ? 'slip' : 'approach';
}

function tellWrong(session: DebugSession, failure: FailedCase): string {
  const { input, answers } = quoteFailure(session, failure);
  return answers
    ? `On ${input} it gives ${answers.actual}, and the answer is ${answers.expected}.`
    : `On ${input} it gets ${VERDICTS[failure.verdict]}.`;
}

/** Making such a program faster would not be enough. */
export function alsoWrong(
  session: DebugSession,
  { failing, passing, noun }: Survey,
  found: Finding[],
): Finding | undefined {
  const wrong = failing
    .filter((one) => !isAboutCost(one))
    .sort((a, b) => a.args.length - b.args.length);
  if (wrong.length === 0 || found.some(({ kind }) => kind === 'endless')) return undefined;
  const share = `${numeral(wrong.length)} of the ${counted(wrong.length + passing.length, noun)}`;
  const text = `Speed is not its only fault: it also fails ${share} on which it ends quickly. ${tellWrong(session, wrong[0])}`;
  return extended(
    found.find(({ kind }) => kind === 'time'),
    text,
  );
}
