/** Times the whole of `frontier explain`, and takes its peak memory, on sources that strain the bug finder. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LARGE_SOURCES } from '../support/large-sources.ts';
import { mb, ms, report } from './measure.ts';

const { ONLY = '' } = process.env;

const TELL_USAGE =
  'data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';

export function onLargeSources() {
  const folder = mkdtempSync(join(tmpdir(), 'frontier-'));
  for (const [language, sources] of Object.entries(LARGE_SOURCES)) {
    for (const [name, make] of Object.entries(sources)) {
      const title = `Explain in ${language}: ${name}`;
      if (!title.match(ONLY)) continue;
      const file = join(folder, `large.${language}`);
      writeFileSync(file, make());
      const start = performance.now();
      const { stdout, stderr, status } = spawnSync(
        process.execPath,
        [
          '--import',
          TELL_USAGE,
          'dist/cli/frontier.js',
          'explain',
          'climbing-stairs',
          file,
          '--json',
        ],
        { encoding: 'utf8' },
      );
      const took = performance.now() - start;
      const tried = status === 1 && JSON.parse(stdout).tried;
      if (!tried) throw new Error(`${title}: no search. ${stderr}${stdout}`);
      const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
      const cpu = (userCPUTime + systemCPUTime) / 1000;
      report(title, `${ms(took)}, ${ms(cpu)} of CPU, ${mb(1024 * maxRSS)}. ${tried}`);
    }
  }
  rmSync(folder, { recursive: true });
}
