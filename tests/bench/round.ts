/** Judges a round of programs: ROUND names folders with `right/` and `wrong/`, of files `<problem>--<name>.<language>`. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { reduce } from '../../judge/explain/reduce.ts';
import { submit } from '../../judge/judging/judge.ts';
import { languageOfFile } from '../../judge/languages/language.ts';
import { compile } from '../../judge/languages/programs.ts';
import { createNodePool } from '../../src/cli/node-pool.ts';
import { open, suiteOf } from '../support/problems.ts';
import { report } from './measure.ts';

const { ROUND = '', ONLY = '', REDUCE } = process.env;

export async function onRound() {
  const pool = createNodePool(resolve('dist/cli'));
  for (const side of ['wrong', 'right']) {
    const folders = ROUND.split(',')
      .filter(Boolean)
      .map((folder) => join(folder, side));
    const paths = folders
      .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
      .filter((path) => /\.(js|ts|py)$/.test(path) && path.match(ONLY));
    let [accepted, reduced] = [0, 0];
    for (const path of paths) {
      const problem = await open(basename(path).split('--')[0]);
      const [judge, solution] = [
        { problem, pool },
        { source: readFileSync(path, 'utf8'), language: languageOfFile(path) },
      ];
      const {
        verdict,
        failure,
        group = '',
      } = await submit(judge, solution, await suiteOf(problem));
      accepted += Number(verdict === 'accepted');
      if ((verdict === 'accepted') !== (side === 'right') || verdict === 'compile-error')
        console.log(`${path}: ${verdict} ${group}`);
      if (!REDUCE || !failure) continue;
      const reduction =
        !verdict.endsWith('limit') &&
        (await reduce(judge, await compile(solution, problem.spec.calling, { pool }), failure));
      if (reduction) reduced++;
      else console.log(`${path}: ${verdict}, not reduced`);
    }
    report(
      `Round: ${side} programs accepted`,
      `${accepted} of ${paths.length}${reduced ? `; ${reduced} reduced` : ''}`,
    );
  }
  pool.close();
}
