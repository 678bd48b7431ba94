import { JudgeFault } from '../base/fault.ts';
import { type Language, LANGUAGES } from '../languages/language.ts';
import { shownFor } from '../languages/shown.ts';
import type { SuiteCase } from '../problem/oracle.ts';
import type { Spec } from '../problem/spec.ts';
import { digestOf, outlineOf } from '../problem/suite.ts';
import type { Baselines } from './costs.ts';
import { entriesOf, foldCosts } from './fold.ts';
import { type Judge, judgeSuite } from './judge.ts';
import { leftOutFor, oracleFor } from './left-out.ts';

/** Gas repeats, so measurements may be kept for as long as this stays the same. */
export const baselinesKey = (spec: Spec, language: Language): string =>
  digestOf([
    JSON.stringify([
      spec.suiteHash,
      spec.groups,
      leftOutFor(spec, language),
      LANGUAGES[language].engine,
      shownFor(spec, language),
    ]),
  ]);

export async function measureBaselines(
  judge: Judge,
  language: Language,
  suite: SuiteCase[],
): Promise<Baselines> {
  const outline = outlineOf(oracleFor(judge.problem, language), suite);
  const entries = entriesOf(outline).map((cases) => {
    const { group, work } = outline[cases[0]];
    return { group, cases: cases.length, work: cases.length === 1 ? work : undefined };
  });
  const baselines: Baselines = { entries, shown: [] };
  for (const solution of shownFor(judge.problem.spec, language)) {
    const { id, title, tooSlow } = solution;
    if (tooSlow) continue;
    const { verdict, costs } = await judgeSuite(judge, { ...solution, isTrusted: true }, suite);
    if (verdict !== 'accepted')
      throw new JudgeFault(`The shown solution "${title}" got ${verdict}.`);
    baselines.shown.push({ id, title, costs: foldCosts(costs, outline) });
  }
  return baselines;
}
