import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch, scratchFile } from '../support/command.ts';

test('the packed package works outside the checkout', () => {
  const [source, user] = [join(scratch, 'source'), join(scratch, 'user')];
  const npm = (cwd, ...args) => execFileSync('npm', args, { cwd, encoding: 'utf8' });
  // A copy of the finished build, so that packing need not build it again under the other tests.
  for (const path of ['dist', 'package.json'])
    cpSync(path, join(source, path), { recursive: true });
  npm(source, 'pkg', 'delete', 'scripts');
  const tarball = join(source, npm(source, 'pack', '--silent').trim());
  mkdirSync(user);
  writeFileSync(join(user, 'package.json'), '{}');
  npm(user, 'install', '--offline', '--no-audit', tarball);

  for (const language of ['js', 'py']) {
    const solution = resolve(
      `problems/dynamic-1d/climbing-stairs/solutions/two-counts.${language}`,
    );
    expect(npm(user, 'exec', '--offline', 'frontier', 'submit', '70', solution)).toMatch(
      /^Accepted/,
    );
  }
  // The same run shows the starter, and a warning: the compiler is slow to load.
  const frontier = (...args) => npm(user, 'exec', '--offline', '--', 'frontier', ...args);
  const body = 'int a = 1, b = 1;\nn == 0;\nwhile (--n) a = exchange(b, a + b);\nreturn b;';
  const stairs = frontier('show', '70', '--starter', 'cpp').replace('return 0;', body);
  expect(
    JSON.parse(frontier('submit', '70', scratchFile('stairs.cpp', stairs), '--json')),
  ).toMatchObject({
    verdict: 'accepted',
    warnings: [{ line: 5, message: expect.stringContaining('comparison') }],
  });
  expect(existsSync(join(user, 'node_modules/frontier-judge/dist/app/index.html'))).toBe(true);
});
