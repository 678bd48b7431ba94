/** Each program in programs/ must print what it prints when g++ builds it. */
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../../support/scratch.ts';
import { runWhole } from './support.ts';

const FOLDER = 'tests/judge/languages/cpp/programs';

const hasGcc = /Free Software Foundation/.test(spawnSync('g++', ['--version']).stdout);
if (!hasGcc)
  console.warn(
    '\n!!! g++ IS NOT INSTALLED. C++ is compared only with what g++ printed earlier. !!!\n',
  );

const names = readdirSync(FOLDER).flatMap((file) => /^(.*)\.cpp$/.exec(file)?.[1] ?? []);
const read = (file) =>
  existsSync(join(FOLDER, file)) ? readFileSync(join(FOLDER, file), 'utf8') : '';

test.each(names)('%s prints what is on record', async (name) => {
  const { ending, printed } = await runWhole(read(`${name}.cpp`), read(`${name}.in`), 1e9, {
    isUnchecked: true,
  });
  expect(printed, JSON.stringify(ending)).toBe(read(`${name}.out`));
});

test.runIf(hasGcc).each(names)('g++ prints what is on record for %s', (name) => {
  const binary = join(scratch, name);
  execFileSync('g++', ['-std=gnu++23', '-w', '-o', binary, join(FOLDER, `${name}.cpp`)]);
  const options = { input: read(`${name}.in`), encoding: 'utf8', stdio: 'pipe' };
  expect(execFileSync(binary, options)).toBe(read(`${name}.out`));
});
