import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { frontier, scratch, scratchFile } from '../support/command.ts';
import { COMPANION, LARGEST, SPLIT, zipOf } from '../support/packages.ts';
import { serveAsCommand } from '../support/site.ts';

function folderOf(name, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    writeFileSync(join(scratch, name, path), text);
  }
  return join(scratch, name);
}

test('a path stands for a problem, as a folder or an archive', async () => {
  const solution = scratchFile('split.py', 'print(0, input())');
  expect(frontier(['submit', folderOf('split', SPLIT), solution, '--json'])).toMatchObject({
    status: 0,
    json: { verdict: 'accepted', total: 2 },
  });
  const { json } = frontier(['cases', scratchFile('split.kpp', await zipOf(SPLIT)), '--json']);
  expect(json[1]).toEqual({
    name: expect.stringMatching(/^secret.big #/),
    group: 'secret/big',
    args: ['100\n'],
    expected: '50 50\n',
  });
});

test('a link out of a folder, and a contest with no choice, are refused', () => {
  const folder = folderOf('leaky', SPLIT);
  symlinkSync(scratchFile('secret.txt', '1'), join(folder, 'data/secret/2.in'));
  expect(frontier(['cases', folder])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('leads outside'),
  });
  const contest = scratchFile(
    'contest.json',
    JSON.stringify([COMPANION, { ...COMPANION, name: 'C. Next' }]),
  );
  expect(frontier(['show', contest])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('#2  C. Next'),
  });
  expect(frontier(['show', `${contest}#2`, '--json']).json.title).toBe('C. Next');
});

test('samples alone are not Accepted, and stress goes further', () => {
  const [problem, wrong] = [
    scratchFile('b.json', JSON.stringify(COMPANION)),
    scratchFile('wrong.js', LARGEST.wrong),
  ];
  expect(frontier(['submit', problem, wrong]).stdout).toMatch(/^Samples passed/);
  const stressPrograms = [
    '--brute',
    scratchFile('brute.py', 'input(); print(max(map(int, input().split())))'),
    '--generator',
    scratchFile('generator.js', LARGEST.generator),
  ];
  const { status, json } = frontier([
    'stress',
    problem,
    wrong,
    ...stressPrograms,
    '--seed',
    '1',
    '--json',
  ]);
  expect([status, json.failure.reduced.args[0], json.failure.reduced.actual]).toEqual([
    1,
    expect.stringMatching(/^1\n-\d\n$/),
    '0\n',
  ]);
});

test('an output with no verdict is shown whole, with status 2', () => {
  const problem = scratchFile(
    'third.json',
    JSON.stringify({ ...COMPANION, tests: [{ input: '', output: '0.333\n' }] }),
  );
  for (const command of ['run', 'submit', 'explain'])
    expect(
      frontier([command, problem, scratchFile('third.js', 'print(1 / 3)'), '--json']),
    ).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('tolerance of 1e-3'),
      json: { verdict: 'unjudged', failure: { actual: `${1 / 3}\n`, expected: '0.333\n' } },
    });
});

test('the server takes a post from an extension, and none from a page or past its limit', async () => {
  const site = await serveAsCommand();
  const post = (headers, body = JSON.stringify(COMPANION)) =>
    new Promise((resolve) =>
      request(
        site.url,
        { method: 'POST', headers: { 'Content-Type': 'application/json', ...headers } },
        ({ statusCode }) => resolve(statusCode),
      )
        .on('error', () => {})
        .end(body),
    );
  expect(await post({ Origin: 'https://page.example' })).toBe(403);
  expect(await post({ Origin: 'null' })).toBe(403);
  expect(await post({ 'Content-Type': 'text/plain' })).toBe(415);
  expect(await post({}, '{"name": 1}')).toBe(400);
  expect(await post({}, ' '.repeat(16 * 2 ** 20 + 1))).toBe(413);
  expect(await post({ Origin: 'chrome-extension://abc' })).toBe(200);

  const take = (headers) => fetch(`${site.url}companion`, { headers });
  expect((await take({})).status).toBe(403);
  expect(await (await take({ 'X-Frontier': '1' })).json()).toEqual([COMPANION]);
  expect(await (await take({ 'X-Frontier': '1' })).json()).toEqual([]);
  site.close();
});
