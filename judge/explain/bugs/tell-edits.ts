/** What the search for a repair observed, in words. */
import { counted, numeral } from '../../base/text.ts';
import { oracleFor } from '../../judging/left-out.ts';
import type { Edit } from '../../languages/edit.ts';
import { EXAMPLES_GROUP, outlineOf } from '../../problem/suite.ts';
import { VERDICTS } from '../../problem/verdicts.ts';
import { changesBetween } from './changes.ts';
import { type DebugSession, type Finding, firstLines, showLines } from './finding.ts';
import type { Coverage, Sizes } from './panel.ts';
import { changesOf } from './places.ts';
import { meritOf } from './ranking.ts';
import type { Repair, Scored } from './repair.ts';
import { isAboutCost } from './survey.ts';
import { linesOf, showChanges, showPlace } from './tell-changes.ts';

const changesIn = ({ solution, workbench }: DebugSession, edits: Edit[]) =>
  changesOf(solution.source, edits, workbench.hasCode);

/** A suite may also hold only examples, or cases that the user's own programs made and answered. */
function nounOfSuite({ problem: { spec }, suite }: DebugSession): string {
  const groups = new Set(suite.map(({ group }) => group));
  groups.delete(EXAMPLES_GROUP);
  if (groups.size === 0) return 'example';
  return [...groups].every((group) => spec.groups.includes(group)) ? 'hidden case' : 'case';
}

export function tellRepair(
  session: DebugSession,
  { source: fixed, edits, fresh }: Repair,
): Finding {
  const {
    solution: { source, language },
    problem,
    suite,
    workbench,
  } = session;
  const changes = changesIn(session, edits);
  const noun = nounOfSuite(session);
  const size = outlineOf(oracleFor(problem, language), suite).length;
  const cases = size === 1 ? `The one ${noun}` : `All ${counted(size, noun)}`;
  const others = fresh > 0 ? ` and ${counted(fresh, 'newly generated case')}` : '';
  const sentences = [
    ...new Set(changes.flatMap(({ edit }) => (edit?.trap ? workbench.tellTrap(edit.trap) : []))),
    `${cases}${others} ${size + fresh === 1 ? 'passes' : 'pass'} once ${showChanges(source, changes)}.`,
  ];
  return {
    kind: 'repair',
    text: sentences.join(' '),
    lines: linesOf(changes),
    fixed,
    changes: changesBetween(source, fixed),
  };
}

/** After a time-out, a small case also fails by costing too much. */
const failingCases = ({ failure }: DebugSession, count: number): string =>
  counted(count, isAboutCost(failure) ? 'failing or slow case' : 'failing case');

function effectOf(
  session: DebugSession,
  { fixed, kept }: Scored,
  { failing, passing }: Sizes,
): string {
  const good = `fixes ${numeral(fixed)} of ${failingCases(session, failing)} tried`;
  if (passing === 0) return good;
  const before = `the ${numeral(passing)} that passed`;
  return kept === passing
    ? `${good}, and breaks none of ${before}`
    : `${good}, but only ${numeral(kept)} of ${before} still ${kept === 1 ? 'passes' : 'pass'}`;
}

/** A trap counts only if avoiding it does good, and no harm. */
export function tellTrap(session: DebugSession, scored: Scored, sizes: Sizes): Finding | undefined {
  const { trap } = scored.edit;
  if (!trap || scored.broken > 0 || 2 * scored.fixed < sizes.failing) return undefined;
  return {
    kind: 'trap',
    text: `${session.workbench.tellTrap(trap)} Correcting that ${effectOf(session, scored, sizes)}.`,
    lines: linesOf(changesIn(session, [scored.edit])),
  };
}

/** Why an edit that passes all the cases counted is still no repair. */
function shortfallOf({ fixed, kept, refutedBy }: Scored, { failing, passing }: Sizes): string {
  if (fixed < failing || kept < passing) return '';
  if (refutedBy === 'unjudged') return ' But its answer on another case could not be judged.';
  return refutedBy
    ? ` But with that edit, another case gets ${VERDICTS[refutedBy]}.`
    : ' But it was not confirmed on the other cases.';
}

/** Lines are taken from edits of at least this merit, within this much of the best. Twelve give three different lines. */
const BEST_EDITS = { merit: 0.1, within: 0.35, most: 12, costPerMerit: 12 };

/** With no repair: the lines where edits did most good. */
export function tellBestEdits(
  session: DebugSession,
  scored: Scored[],
  sizes: Sizes,
): Finding | undefined {
  const merit = (one: Scored) => meritOf(one, sizes) - one.edit.cost / BEST_EDITS.costPerMerit;
  const ranked = scored
    .filter((one) => merit(one) > BEST_EDITS.merit)
    .sort((a, b) => merit(b) - merit(a));
  if (ranked.length === 0) return undefined;
  const [best] = ranked;
  const close = ranked
    .filter((one) => merit(one) > merit(best) - BEST_EDITS.within)
    .slice(0, BEST_EDITS.most);
  const places = close.map(({ edit }) => changesIn(session, [edit])[0]);
  const lines = firstLines([...places.map((place) => place.lines[0]), ...places[0].lines]);
  const others = lines.filter((line) => !places[0].lines.includes(line));
  const aside = others.length > 0 ? ` Edits at ${showLines(others)} also fix some.` : '';
  const text = `An edit ${showPlace(places[0])} ${effectOf(session, best, sizes)}.${shortfallOf(best, sizes)}${aside}`;
  return { kind: 'suspect', text, lines };
}

/** A line that all failing cases reach, and few that pass. */
export function tellCoverage(
  session: DebugSession,
  { lines, isWhole }: Coverage,
  sizes: Sizes,
): Finding | undefined {
  if (!isWhole || sizes.passing < 10 || sizes.failing < 3) return undefined;
  const [telling] = [...lines]
    .filter(([, { failing, passing }]) => failing === sizes.failing && passing <= sizes.passing / 5)
    .filter(([line]) => session.workbench.hasCode(line))
    .sort(([a], [b]) => a - b);
  if (!telling) return undefined;
  const [line, { passing }] = telling;
  return {
    kind: 'suspect',
    text: `Line ${line} runs in all ${failingCases(session, sizes.failing)} tried, and in ${numeral(passing)} of ${numeral(sizes.passing)} that passed.`,
    lines: [line],
  };
}
