import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDataFolder } from '../../src/cli/data-folder.ts';
import { frontier, scratch, scratchFile } from '../support/command.ts';
import { largeTests, newDevice, packed } from '../support/devices.ts';
import { serveAsCommand } from '../support/site.ts';

const APP = { 'X-Frontier': '1' };

/** `ask` sends its path just as it is given, which `fetch` would not. */
async function served(name) {
  const root = name && join(scratch, name, 'data');
  const site = await serveAsCommand(root);
  onTestFinished(site.close);
  const ask = (method, path, headers = APP, body = undefined) =>
    new Promise((resolve, reject) =>
      request(site.url, { method, path, headers }, async (response) =>
        resolve({
          status: response.statusCode,
          text: Buffer.concat(await response.toArray()).toString(),
        }),
      )
        .on('error', reject)
        .end(body),
    );
  return { root, ask, url: site.url };
}

test('the app’s own page writes, lists and reads, and no other may', async () => {
  const { root, ask, url } = await served('own');
  const own = { ...APP, Origin: url.slice(0, -1), 'Sec-Fetch-Site': 'same-origin' };
  expect((await ask('PUT', '/data/work/a%20b.jsonl', own, 'mine')).status).toBe(200);
  expect(JSON.parse((await ask('GET', '/data/')).text)).toMatchObject([{ path: 'work/a b.jsonl' }]);
  expect((await ask('GET', '/data/work/a%20b.jsonl')).text).toBe('mine');

  const strangers = [
    {},
    { ...APP, Origin: 'https://page.example' },
    { ...APP, Origin: 'http://localhost:1' },
    { ...APP, Origin: 'null' },
    { ...APP, 'Sec-Fetch-Site': 'same-site' },
    { ...APP, Host: 'page.example' },
  ];
  for (const headers of strangers)
    for (const [method, body] of [['GET'], ['OPTIONS'], ['PUT', 'theirs']])
      expect((await ask(method, '/data/work/a%20b.jsonl', headers, body)).status).toBe(403);
  expect([
    readdirSync(join(root, 'work')),
    (await ask('GET', '/data/work/a%20b.jsonl')).text,
  ]).toEqual([['a b.jsonl'], 'mine']);
});

test('no path and no link leads outside the folder', async () => {
  const { root, ask } = await served('bounded');
  const secret = scratchFile('bounded/secret.txt', 'secret');
  for (const path of [
    '../secret.txt',
    'work/../../secret.txt',
    'work/..%2f..%2fsecret.txt',
    'work/..%5c..%5csecret.txt',
    'work/..',
    'work/a%00',
    'work/%',
    '.git/config',
    'loose.txt',
  ])
    for (const [method, body] of [['GET'], ['PUT', 'x']])
      expect((await ask(method, `/data/${path}`, APP, body)).status, path).toBe(400);

  mkdirSync(join(root, 'work'));
  symlinkSync(secret, join(root, 'work/link.jsonl'));
  expect([
    (await ask('GET', '/data/work/link.jsonl')).status,
    (await ask('GET', '/data/')).text,
  ]).toEqual([404, '[]']);
  symlinkSync(join(root, '..'), join(root, 'notes'));
  for (const [method, body] of [['GET'], ['PUT', 'x']])
    expect((await ask(method, '/data/notes/secret.txt', APP, body)).text).toContain('is a link');
  await ask('PUT', '/data/work/link.jsonl', APP, 'x');
  expect(readFileSync(secret, 'utf8')).toBe('secret');
});

test('a folder that has gone is named, and not made again', async () => {
  const { root, ask } = await served('gone');
  rmSync(root, { recursive: true });
  for (const answer of [
    await ask('GET', '/data/'),
    await ask('PUT', '/data/work/a.jsonl', APP, 'x'),
  ])
    expect(JSON.parse(answer.text).fault).toBe('gone');
  expect(existsSync(root)).toBe(false);
});

test('without --data there is no folder', async () => {
  const { ask, url } = await served();
  expect([
    (await ask('GET', '/data/')).status,
    (await ask('PUT', '/data/work/a.jsonl', APP, 'x')).status,
  ]).toEqual([404, 405]);
  expect((await fetch(url, { method: 'HEAD' })).headers.has('Frontier-Data')).toBe(false);
});

test('with --data, a command knows the user’s own problems', async () => {
  const root = join(scratch, 'kept');
  const device = await newDevice();
  await device.restart(await openDataFolder(root, { creates: true }));
  const problem = packed({
    title: 'Say One',
    examples: [{ input: '', output: '1' }],
    tests: largeTests('a'),
  });
  await device.saveProblems([packed({ title: 'Earlier' }), problem]);
  await device.sync();

  const { id } = problem.listing;
  const one = scratchFile('one.js', 'print(1)');
  expect(frontier(['list', '--data', root, '--json']).json.at(-1)).toMatchObject({
    id,
    title: 'Say One',
  });
  expect(frontier(['submit', id, one, '--data', root, '--json']).json).toMatchObject({
    verdict: 'accepted',
    total: 2,
  });
  expect(frontier(['show', id]).status).toBe(2);
  expect(frontier(['list', '--data', join(root, 'nowhere')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no such folder'),
  });

  await device.saveProblems([{ ...problem, isDeleted: true }]).then(device.sync);
  expect(frontier(['show', id, '--data', root]).status).toBe(2);
});
