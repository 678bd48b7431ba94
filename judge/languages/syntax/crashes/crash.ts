/** Explains a runtime error from its line: what was wrong there, and where that came from. */
import type { Crash, Run, Thrown } from '../../crash.ts';
import { COSTS } from '../costs.ts';
import { outlineOf } from '../outline.ts';
import type { Parsed } from '../parsed.ts';
import { missingReturn, wrongArguments } from './calls.ts';
import { type Crashing, type FaultKind, faultOf } from './faults.ts';
import { calledNonFunction, unknownMember } from './members.ts';
import { missedItem } from './misses.ts';
import { assignedConstant, unknownName, unsetName } from './names.ts';
import { usedNothing } from './nulls.ts';
import { dividedByZero, notIndexable, valuesOnLine, wrongIndexType } from './operands.ts';
import { overflowed } from './recursion.ts';
import { partsOn, type Scene } from './scene.ts';

type Explainer = (scene: Scene) => Crash | undefined | Promise<Crash | undefined>;

const EXPLAINERS: Record<FaultKind, Explainer> = {
  'unknown-name': unknownName,
  'unknown-member': unknownMember,
  'not-callable': calledNonFunction,
  unset: unsetName,
  constant: assignedConstant,
  null: usedNothing,
  'null-operand': usedNothing,
  index: missedItem,
  key: missedItem,
  empty: missedItem,
  zero: dividedByZero,
  arguments: wrongArguments,
  'not-indexable': notIndexable,
  'index-type': wrongIndexType,
  'no-return': missingReturn,
  overflow: overflowed,
  other: () => undefined,
};

/** Past this many values in one statement, working them all out would take too long. */
const MOST_PARTS = 300;

/** A run that was stopped before the error is of use only where that is a stack overflow. */
export async function explainCrash(
  parsed: Parsed,
  rules: Crashing,
  thrown: Thrown,
  recorded?: Run,
): Promise<Crash | undefined> {
  const fault = faultOf(rules, thrown);
  const outline = outlineOf(parsed, parsed.nodes.slice(0, 1), () => {});
  const line = thrown.line ?? 0;
  if (fault.kind === 'overflow')
    return overflowed({ ...outline, rules, fault, line, parts: [], run: recorded });

  const run = recorded?.hasThrown ? recorded : undefined;
  const site = run?.stepAt(run.last).site;
  const isOnLine = site && site.line <= line && line <= site.lastLine;
  const parts = isOnLine
    ? partsOn(outline, site.line, site.lastLine)
    : partsOn(outline, line, line);
  if (parts.length > MOST_PARTS) return undefined;
  const scene: Scene = { ...outline, rules, fault, line, parts, run: isOnLine ? run : undefined };
  const crash = (await EXPLAINERS[fault.kind](scene)) ?? (await valuesOnLine(scene));
  const calledFor = crash?.edits.find(({ cost }) => cost === COSTS.crash.word);
  return crash && { ...crash, calledFor };
}
