/** Solves a problem in each language in Firefox and WebKit, and compares the gas with Node's. */
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { LANGUAGE_IDS, LANGUAGES } from '../../judge/languages/language.ts';
import { packLink } from '../../judge/own/link.ts';
import { frontier, scratch } from '../support/command.ts';
import { BROWSERS } from './browsers.ts';
import { serveTasks } from './site.ts';

const PROBLEM = { id: 'open-the-lock', solution: 'problems/implicit/open-the-lock/solutions/bfs' };
const PATIENCE_MINUTES = 10;

async function taskIn(language) {
  const file = `${PROBLEM.solution}.${LANGUAGES[language].shownIn}`;
  const { json, stderr } = frontier(['submit', PROBLEM.id, file, '--language', language, '--json']);
  if (json?.verdict !== 'accepted') throw new Error(`Node did not accept ${file}. ${stderr}`);
  const solution = { source: readFileSync(file, 'utf8'), language };
  return { language, gas: json.gas, link: await packLink({ problem: PROBLEM.id, solution }) };
}

const isOnPath = (program) =>
  process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, program)));

function fail(message) {
  console.error(`FAILED  ${message}`);
  process.exitCode = 1;
}

async function solveIn({ name, open }, tasks) {
  const site = await serveTasks(tasks);
  const end = new AbortController();
  const timer = setTimeout(() => end.abort(), PATIENCE_MINUTES * 60_000);
  process.once('SIGINT', () => end.abort());
  try {
    const run = { home: mkdtempSync(join(scratch, name)), signal: end.signal };
    const [results, version] = await Promise.all([site.results(end.signal), open(site.url, run)]);
    for (const { language, gas } of tasks) {
      const [what, got] = [`${name} ${version}, ${LANGUAGES[language].title}`, results[language]];
      if (got.verdict !== 'accepted') fail(`${what}: ${got.verdict}`);
      else if (got.gas !== gas) fail(`${what}: ${got.gas} gas, but ${gas} on Node`);
      else console.log(`ok      ${what}: accepted with ${gas} gas, as on Node`);
    }
  } catch (error) {
    fail(`${name}: ${end.signal.aborted ? 'stopped before it gave a result' : error.message}`);
  } finally {
    clearTimeout(timer);
    end.abort();
    site.close();
  }
}

const present = BROWSERS.filter(({ name, needs }) => {
  const missing = Object.entries(needs).filter(([program]) => !isOnPath(program));
  for (const [program, packages] of missing)
    fail(`${name} WAS NOT TESTED: there is no ${program}. On Debian: apt-get install ${packages}`);
  return missing.length === 0;
});
const tasks = present.length > 0 ? await Promise.all(LANGUAGE_IDS.map(taskIn)) : [];
for (const browser of present) await solveIn(browser, tasks);
