/** The contest course in C++, with a warm compiler. `EVERY=4` takes one problem in four. */
import { resolve } from 'node:path';
import { submit } from '../../judge/judging/judge.ts';
import { compile } from '../../judge/languages/programs.ts';
import { shownFor } from '../../judge/languages/shown.ts';
import { listings, tracks } from '../../problems/listings.ts';
import { createNodePool } from '../../src/cli/node-pool.ts';
import { open } from '../support/problems.ts';
import { median, ms, report, timed } from './measure.ts';

const WRONG = { language: 'cpp', source: 'int main() {}' };

export async function onCourse() {
  const pool = createNodePool(resolve('dist/cli'));
  const ids = listings
    .filter(({ track }) => tracks[track].plan === 'contest')
    .filter((_, at) => at % Number(process.env.EVERY ?? 1) === 0)
    .map(({ id }) => id);
  const [accepted, failed] = [[], []];
  for (const id of ids) {
    const judge = { problem: await open(id), pool };
    const { spec, oracle } = judge.problem;
    await compile(WRONG, spec.calling, judge);
    failed.push(await timed(async () => submit(judge, WRONG, await oracle.suite())));
    const time = await timed(async () => {
      const { verdict } = await submit(judge, shownFor(spec, 'cpp')[0], await oracle.suite());
      if (verdict !== 'accepted') throw new Error(`${id} got ${verdict}.`);
    });
    accepted.push(time);
    console.log(`  ${id} ${ms(time)}, ${ms(failed.at(-1))}`);
  }
  pool.close();
  const within = accepted.filter((time) => time <= 6000).length;
  report('Course: accepted within 6 s from a cold suite', `${within} of ${ids.length}`);
  report(
    'Course: the same, median and slowest',
    `${ms(median(accepted))}, ${ms(Math.max(...accepted))}`,
  );
  report(
    'Course: a small failure once compiled, median and slowest',
    `${ms(median(failed))}, ${ms(Math.max(...failed))}`,
  );
  report('Course: peak resident memory', `${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
}
