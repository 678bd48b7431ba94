/**
 * Measures the bug finder on people's own failed programs. FAILURES names a folder of files
 * `<problem>--<name>.<language>`, whose `labels.json` gives each one's `kind`, faulty `lines` and `why`.
 */
import { readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { findBugs } from '../../judge/explain/bugs/find.ts';
import { withMistake } from '../../judge/explain/bugs/finding.ts';
import { nextStep } from '../../judge/explain/bugs/next-step.ts';
import { explain } from '../../judge/explain/explain.ts';
import { submit } from '../../judge/judging/judge.ts';
import { failedCaseOf } from '../../judge/judging/verdict.ts';
import { languageOfFile } from '../../judge/languages/language.ts';
import { createNodePool } from '../../src/cli/node-pool.ts';
import { open, suiteOf } from '../support/problems.ts';
import { report } from './measure.ts';

const { FAILURES = '', ONLY = '' } = process.env;

/** The three findings that `frontier explain` prints. */
export async function findingsFor(pool, path, budget) {
  const problem = await open(basename(path).split('--')[0]);
  const [judge, suite] = [{ problem, pool }, await suiteOf(problem)];
  const solution = { source: readFileSync(path, 'utf8'), language: languageOfFile(path) };
  const judged = await submit(judge, solution, suite);
  const failure = failedCaseOf(judged);
  if (!failure) return { verdict: judged.verdict, shown: [] };
  const explanation = await explain(judge, solution, failure, suite);
  const reduced = explanation.reduction?.result;
  const { found, tried } = await findBugs(judge, solution, failure, suite, { reduced, budget });
  const shown = withMistake(found, explanation.diagnosis).slice(0, 3);
  const next = nextStep(shown, reduced ?? failure);
  return { verdict: judged.verdict, failure, explanation, shown, tried, next };
}

export function scoreOf(shown, { lines }) {
  const named = shown.find((finding) => finding.lines.length > 0)?.lines ?? [];
  return {
    hasLine: lines.length > 0,
    isPointedAt: named.some((line) => lines.includes(line)),
    namesLine: named.length > 0,
    isFirstInnocent: named.length > 0 && !lines.includes(named[0]),
    isRepaired: shown.some(({ fixed }) => fixed),
    isImproved: shown.some(({ fixed, changes }) => fixed || changes),
  };
}

/** Whether a finding is true, and says what to do next, is for a reader to tell. So all are printed. */
export async function onRealFailures() {
  const pool = createNodePool(resolve('dist/cli'));
  const labels = JSON.parse(readFileSync(join(FAILURES, 'labels.json'), 'utf8'));
  const scores = [];
  for (const [name, label] of Object.entries(labels).filter(([name]) => name.match(ONLY))) {
    const { verdict, shown, next = '' } = await findingsFor(pool, join(FAILURES, name));
    console.log(
      `${name}: ${verdict}; ${label.kind} at ${label.lines}: ${label.why}`,
      ...shown.map(({ kind, lines, text }) => `\n     ${kind} ${lines}: ${text}`),
      `\n     next: ${next}`,
    );
    scores.push(scoreOf(shown, label));
  }
  pool.close();

  function share(key, among) {
    const all = among ? scores.filter((one) => one[among]) : scores;
    return `${all.filter((one) => one[key]).length} of ${all.length}`;
  }
  report('Real failures: the first lines named hold a faulty one', share('isPointedAt', 'hasLine'));
  report('Real failures: the first line named is innocent', share('isFirstInnocent', 'namesLine'));
  report('Real failures: repaired', share('isRepaired'));
  report('Real failures: repaired in whole or in part', share('isImproved'));
}
