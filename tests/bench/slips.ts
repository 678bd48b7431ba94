/** Measures the bug finder on a set of programs whose faulty lines are labelled. */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { findBugs } from '../../judge/explain/bugs/find.ts';
import { reduce } from '../../judge/explain/reduce.ts';
import { submit } from '../../judge/judging/judge.ts';
import { stress } from '../../judge/judging/stress.ts';
import { compile } from '../../judge/languages/programs.ts';
import { createNodePool } from '../../src/cli/node-pool.ts';
import { open, suiteOf } from '../support/problems.ts';
import { readSlips } from '../support/slips.ts';
import { median, ms, report } from './measure.ts';

const { SLIPS = 'tests/slips/held-out.txt', ONLY = '', FRESH = '10000', SHOW } = process.env;

export async function onSlips() {
  const pool = createNodePool(resolve('dist/cli'));
  const results = [];
  for (const slip of readSlips(readFileSync(SLIPS, 'utf8')).filter(({ header }) =>
    header.match(ONLY),
  )) {
    const problem = await open(slip.id);
    const [judge, suite] = [{ problem, pool }, await suiteOf(problem)];
    const { verdict, failure } = await submit(judge, slip, suite);
    if (verdict === 'accepted' || verdict === 'compile-error') {
      report(`Slips: left out, as it gets ${verdict}`, slip.header.split(' |')[0]);
      continue;
    }

    const start = performance.now();
    const times = [];
    const reduced = failure.verdict.endsWith('limit')
      ? undefined
      : (await reduce(judge, await compile(slip, problem.spec.calling, { pool }), failure))?.result;
    const { found, tried } = await findBugs(judge, slip, failure, suite, {
      reduced,
      onFindings: () => times.push(performance.now() - start),
    });
    const took = performance.now() - start;
    const shown = found.slice(0, 3);
    const { fixed } = shown.find((finding) => finding.fixed) ?? {};
    const fresh =
      fixed &&
      +FRESH > 0 &&
      (await stress(judge, { ...slip, source: fixed }, suite, { seed: 1000, cases: +FRESH }));
    const names = (lines, finding) => finding?.lines.some((line) => lines.includes(line)) ?? false;
    const result = {
      ...slip,
      verdict,
      times,
      took,
      isPointedAt: names(
        slip.lines,
        shown.find(({ lines }) => lines.length > 0),
      ),
      isRepaired: !!fixed,
      isFalseRepair: fresh && fresh.verdict !== 'accepted',
      hasNone: found.length === 0,
      isCostNamed: shown.some((finding) => names(slip.costly ?? slip.lines, finding)),
    };
    results.push(result);
    if (SHOW)
      console.log(
        `${result.isPointedAt ? '+' : '-'}${fixed ? 'R' : ' '} ${slip.header} [${ms(took)}; ${tried}]`,
        ...found.map(({ kind, lines, text }) => `\n     ${kind} ${lines}: ${text}`),
      );
  }
  pool.close();

  const share = (of, key) => `${of.filter((one) => one[key]).length} of ${of.length}`;
  report('Slips: the first lines named include a faulty one', share(results, 'isPointedAt'));
  report('Slips: repaired', share(results, 'isRepaired'));
  report(
    'Slips: repaired, of those that one token does not undo',
    share(
      results.filter(({ size }) => size === 'larger'),
      'isRepaired',
    ),
  );
  report(
    `Slips: repairs that fail ${FRESH} fresh cases`,
    share(
      results.filter(({ isRepaired }) => isRepaired),
      'isFalseRepair',
    ),
  );
  report('Slips: no finding', share(results, 'hasNone'));
  report(
    'Slips: time-outs whose costly line is named',
    share(
      results.filter(({ verdict }) => verdict === 'time-limit'),
      'isCostNamed',
    ),
  );
  for (const [title, languages] of [
    ['JavaScript and TypeScript', ['js', 'ts']],
    ['Python', ['py']],
    ['C++', ['cpp']],
  ]) {
    const timed = results.filter(
      ({ language, times }) => languages.includes(language) && times.length > 0,
    );
    if (timed.length === 0) continue;
    const [firsts, lasts] = [0, -1].map((at) => timed.map(({ times }) => times.at(at)));
    report(
      `Slips in ${title}: first finding, last, slowest`,
      `${ms(median(firsts))}, ${ms(median(lasts))}, ${ms(Math.max(...timed.map(({ took }) => took)))}`,
    );
  }
}
