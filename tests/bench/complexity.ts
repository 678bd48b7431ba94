/**
 * Measures the growth of people's right programs. SOLUTIONS names a folder of files
 * `<problem>--<name>.<language>`, whose `labels.json` gives each one's class, in terms of the problem's n.
 */
import { readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { timeComplexity } from '../../judge/explain/complexity/measure.ts';
import { submit } from '../../judge/judging/judge.ts';
import { languageOfFile } from '../../judge/languages/language.ts';
import { rankOf } from '../../judge/problem/scaling.ts';
import { createNodePool } from '../../src/cli/node-pool.ts';
import { open, suiteOf } from '../support/problems.ts';
import { median, ms, report, timed } from './measure.ts';

const { SOLUTIONS = '', ONLY = '' } = process.env;

/** Nothing for a program that is not accepted. The time is what passes from the verdict to the headline. */
export async function complexityFor(pool, path) {
  const problem = await open(basename(path).split('--')[0]);
  const [judge, suite] = [{ problem, pool }, await suiteOf(problem)];
  const solution = { source: readFileSync(path, 'utf8'), language: languageOfFile(path) };
  const { verdict, costs } = await submit(judge, solution, suite);
  if (verdict !== 'accepted') return undefined;
  let measured;
  const time = await timed(async () => {
    measured = await timeComplexity(judge, solution, { suite, costs });
  });
  return { ...measured, time };
}

export function scoreOf({ range, best, optimal }, label) {
  const isDecided = !!range && range[0] === range[1];
  const isSlower = !!best && rankOf(label) > rankOf(best);
  return {
    'the class is right': isDecided && range[0] === label,
    'the class is undecided': !isDecided,
    'the class is wrong': isDecided && range[0] !== label,
    'slower than the best known': isSlower,
    'rightly called optimal, or slower': optimal === !isSlower,
    'falsely called optimal': optimal === true && isSlower,
    'falsely called slower': optimal === false && !isSlower,
  };
}

export async function onKnownComplexity() {
  const pool = createNodePool(resolve('dist/cli'));
  const labels = JSON.parse(readFileSync(join(SOLUTIONS, 'labels.json'), 'utf8'));
  const [scores, times] = [[], []];
  for (const [name, label] of Object.entries(labels).filter(([name]) => name.match(ONLY))) {
    const { complexity, time } = (await complexityFor(pool, join(SOLUTIONS, name))) ?? {};
    console.log(`${name} (${label}): ${complexity?.headline ?? 'not accepted'}`);
    if (!complexity) continue;
    scores.push(scoreOf(complexity, label));
    times.push(time);
  }
  pool.close();

  for (const key of Object.keys(scores[0]))
    report(
      `Right programs: ${key}`,
      `${scores.filter((one) => one[key]).length} of ${scores.length}`,
    );
  report('Right programs: median time to the headline', ms(median(times)));
}
