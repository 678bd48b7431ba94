import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, frontier, scratchFile } from '../support/command.ts';
import { PUZZLE_BY_TABLE } from '../support/quick-solutions.ts';

const PUZZLE = scratchFile('puzzle.js', PUZZLE_BY_TABLE);

test('list, show and cases', () => {
  expect(frontier(['list', '--json']).json).toContainEqual(
    expect.objectContaining({ id: 'open-the-lock', title: 'Open the Lock' }),
  );
  expect(frontier(['show', '752']).stdout).toContain('`deadends` has 0 to 500 items');
  expect(frontier(['show', '752', '--starter', 'ts']).stdout).toContain(
    'function openLock(deadends: string[], target: string): number',
  );
  const { json } = frontier(['cases', '847', '--json']);
  expect(json[0]).toEqual({
    name: expect.stringMatching(/^examples #[\da-f]{8}$/),
    group: 'examples',
    args: [[[1], [0, 2], [1]]],
    expected: 2,
  });
});

test('list and show give the commonly known title', () => {
  expect(frontier(['list']).stdout).toMatch(/Square Change .* Perfect Squares\n/);
  const planned = frontier(['list', '--json']).json.filter(({ outsidePlan }) => !outsidePlan);
  expect(planned.filter(({ knownAs }) => !knownAs)).toEqual([]);
  expect(frontier(['show', '279']).stdout).toContain('known as Perfect Squares');
  expect(frontier(['show', '279', '--json']).json.knownAs).toBe('Perfect Squares');
});

test('list and show give the number on CSES, and show writes formulas as text', () => {
  expect(frontier(['list']).stdout).toMatch(/CSES 1646 +range-sums/);
  const { stdout } = frontier(['show', 'cses-1730']);
  expect(stdout).toContain('CSES 1730');
  expect(stdout).toContain('A heap may hold 10^9 stones');
  expect(frontier(['show', 'nim', '--json']).json).toMatchObject({
    cses: 1730,
    story: expect.stringContaining('$10^9$'),
  });
});

test('a statement as it is printed is a cases file of its examples', () => {
  const { json } = frontier(['solve', '279', '-', '--json'], frontier(['show', '279']).stdout);
  const { examples } = frontier(['show', '279', '--json']).json;
  expect(json.map(({ args }) => args)).toEqual(examples.map(({ args }) => args));
});

test('the readable suite is itself a cases file', () => {
  const solved = frontier(['solve', '773', '-', '--json'], frontier(['cases', '773']).stdout);
  expect(solved.json).toHaveLength(720);
  expect(solved.status).toBe(0);
});

test('solve answers what it can, and exits with 2 for a refused case', () => {
  const { json, status } = frontier(['solve', '752', '-', '--json'], '[]\n"0009"\n[]\n"x"');
  expect(json).toEqual([
    { args: [[], '0009'], expected: 1, path: ['0000', '0009'] },
    { error: expect.stringContaining('Line 4: target') },
  ]);
  expect(status).toBe(2);
});

test('run judges the given cases', () => {
  const file = scratchFile('one.ts', 'const openLock = (): number => (console.log("hi"), 1);');
  const { json, status } = frontier(
    ['run', '752', file, '--input', '-', '--json'],
    '[] "0001" [] "0002"',
  );
  expect(json).toEqual({
    verdict: 'wrong-answer',
    cases: [
      {
        args: [[], '0001'],
        expected: 1,
        actual: 1,
        verdict: 'accepted',
        gas: expect.any(Number),
        log: 'hi\n',
      },
      expect.objectContaining({ expected: 2, verdict: 'wrong-answer' }),
    ],
    failure: expect.objectContaining({ expected: 2, reduced: expect.anything() }),
  });
  expect(status).toBe(1);
});

test('submit', () => {
  const accepted = frontier([
    'submit',
    '70',
    'problems/dynamic-1d/climbing-stairs/solutions/two-counts.js',
  ]);
  expect(accepted.stdout).toContain('45 of 45 cases: correct on every possible input');
  expect(accepted.status).toBe(0);
  const broken = frontier(['submit', '773', scratchFile('broken.js', '\n)'), '--json']);
  expect(broken.json).toMatchObject({
    verdict: 'compile-error',
    passed: 0,
    total: 720,
    failure: { line: 2 },
  });
  expect(broken.status).toBe(1);
});

test('verify, in full and quickly', () => {
  for (const flags of [[], ['--quick']]) {
    const { status, json } = frontier(['verify', 'lights-out', '--json', ...flags]);
    expect(json[0].checks.filter(({ ok }) => !ok)).toEqual([]);
    expect(json[0].checks.map(({ name }) => name)).toContain('lock');
    expect(status).toBe(0);
  }
});

test('submit --watch judges each save', async () => {
  const file = scratchFile('watched.js', 'const slidingPuzzle = () => 1;');
  const child = spawn(process.execPath, [COMMAND, 'submit', '773', file, '--watch', '--json']);
  onTestFinished(() => child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  expect(JSON.parse((await lines.next()).value).verdict).toBe('wrong-answer');
  scratchFile('watched.js', 'const slidingPuzzle = () => missing;');
  expect(JSON.parse((await lines.next()).value).verdict).toBe('runtime-error');
});

test('escapes in logs and messages stay text', () => {
  const file = scratchFile(
    'escape.js',
    'function openLock() { console.log("\\x1b[2J\\x9b\\r"); throw Error("\\x1b]0;x\\x07") }',
  );
  for (const flags of [[], ['--json']]) {
    const { stdout } = frontier(['run', '752', file, ...flags]);
    expect(stdout).toContain('\\u001b[2J\\u009b');
    expect([...'\x1b\x9b\x07\r'].filter((character) => stdout.includes(character))).toEqual([]);
  }
});

test.each(
  [
    [['submit', 'nope', PUZZLE], 'no problem "nope"'],
    [['show', 'Swim in Rising Water'], 'Did you mean rising-water?'],
    [['submit', '773', 'absent.js'], 'no such file'],
    [['submit', '773', scratchFile('big.js', ' '.repeat(300_000))], '256 KB'],
    [['solve', '773', scratchFile('big.txt', ' '.repeat(9e6))], '8 MB'],
    [
      ['solve', '773', scratchFile('wide.txt', Buffer.from('\uFEFF[]', 'utf16le'))],
      'Save it as UTF-8',
    ],
    [['solve', '773', '-'], 'holds no case'],
    [['run', '773', PUZZLE, '--input', scratchFile('bad.txt', '[]')], 'board must have 2 rows'],
    [['serve', '--port', 'x'], 'whole number'],
    [['dance'], 'unknown command'],
  ].map(([args, reason]) => [reason, args]),
)('exit status 2: %s', (reason, args) => {
  expect(frontier(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
});

test('a taken port is an error that says so', async () => {
  const holder = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => holder.close());
  await once(holder, 'listening');
  const { status, stderr } = frontier(['serve', '--port', String(holder.address().port)]);
  expect(stderr).toContain('already in use');
  expect(status).toBe(2);
});

test('a failure comes reduced and diagnosed, from submit and from stress', () => {
  const source = readFileSync('problems/bitmasks/visit-all-nodes/solutions/bfs.js', 'utf8').replace(
    'steps = 0',
    'steps = 1',
  );
  const explained = {
    reduced: { args: [[[]]], expected: 0, actual: 1 },
    diagnosis: { id: 'off-by-one' },
  };
  expect(frontier(['submit', '847', '-', '--json'], source).json.failure).toMatchObject(explained);
  const stressed = frontier(
    ['stress', '847', '-', '--seed', '3', '--cases', '5', '--json'],
    source,
  );
  expect(stressed).toMatchObject({ status: 1, json: { seed: 3, passed: 0, failure: explained } });
  expect(frontier(['stress', '773', PUZZLE]).stdout).toContain('Nothing is left to try');
  expect(frontier(['stress', '773', '-'], 'const slidingPuzzle = () => 42;').status).toBe(1);
});

function start(...args) {
  const child = spawn(process.execPath, [COMMAND, ...args]);
  onTestFinished(() => child.kill());
  return { child, status: once(child, 'close').then(([status]) => status) };
}

const WRONG = scratchFile('wrong.js', 'const slidingPuzzle = () => 42;');

test.each([
  [1, ['submit', '773', WRONG]],
  [1, ['run', '773', WRONG]],
  [1, ['submit', '773', WRONG, '--watch']],
  [0, ['run', '773', PUZZLE]],
  [0, ['cases', '773']],
  [2, ['solve', '773', WRONG]],
  [2, ['show', 'nope']],
])('the exit status is %i though nothing reads the output of %j', async (expected, args) => {
  const { child, status } = start(...args);
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await status).toBe(expected);
});

test.runIf(existsSync('/dev/full')).each([
  ['"$@" list > /dev/full', 'no space left on device'],
  ['"$@" --help > /dev/full', 'no space left on device'],
  ['ulimit -f 1; "$@" list > "$0"', 'file too large'],
])('output that cannot be written is said to be so: %s', (script, reason) => {
  const args = ['-c', script, scratchFile('output.txt', ''), process.execPath, COMMAND];
  expect(spawnSync('sh', args, { encoding: 'utf8' })).toMatchObject({
    status: 2,
    stderr: `frontier: Cannot write the output: ${reason}.\n`,
  });
});

/** Sends Ctrl+C a little after the command starts to listen for it. */
async function interruptStress(file, ...flags) {
  const hook = `process.on('newListener', (name) => name === 'SIGINT' && console.error('ready'));`;
  const args = ['--require', scratchFile('hook.cjs', hook), COMMAND, 'stress', '847', file];
  const child = spawn(process.execPath, [...args, '--json', ...flags]);
  onTestFinished(() => child.kill());
  await once(child.stderr, 'data');
  await sleep(1500);
  child.kill('SIGINT');
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  return { status, ...JSON.parse(output) };
}

test('Ctrl+C in stress accepts nothing that was left unfinished', async () => {
  const endless = scratchFile('endless.js', 'function shortestPathLength() { for (;;); }');
  const right = 'problems/bitmasks/visit-all-nodes/solutions/bfs.js';
  expect(await interruptStress(endless)).toMatchObject({
    status: 1,
    // A fast machine may use up the gas first.
    verdict: expect.stringMatching(/stopped|time-limit/),
    passed: 0,
  });
  expect(await interruptStress(right, '--cases', '1000000')).toMatchObject({
    status: 1,
    verdict: 'stopped',
  });
  expect(await interruptStress(right)).toMatchObject({ status: 0, verdict: 'accepted' });
});

test('serve answers only its own host and methods, and outlives a bad range', async () => {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  await once(start('serve', '--port', String(port)).child.stdout, 'data');
  async function statusOf(options) {
    const sent = request({ host: '127.0.0.1', port, agent: false, ...options }).end();
    const [response] = await once(sent, 'response');
    return response.resume().statusCode;
  }

  for (const range of ['10-5', '-5', '0-0', 'x', '1-2,4-5', `0-${'9'.repeat(30)}`]) {
    expect(await statusOf({ headers: { range: `bytes=${range}` } }), range).toBe(200);
  }
  expect(await statusOf({ headers: { range: 'bytes=5-10' } })).toBe(206);
  expect(await statusOf({ headers: { range: 'bytes=99999999-' } })).toBe(416);
  for (const host of ['example.test', `localhost.example.test:${port}`]) {
    expect(await statusOf({ headers: { host } }), host).toBe(403);
  }
  expect(await statusOf({ headers: { host: 'localhost:8080' } })).toBe(200);
  expect(await statusOf({ method: 'PUT' })).toBe(405);
  expect(await statusOf({ method: 'POST' })).toBe(415);
  expect(await statusOf({ method: 'HEAD' })).toBe(200);
  expect(await statusOf({ path: '/%00%' })).toBe(404);
});

test('a file in a language that we lack is refused by its name, unless --language says otherwise', () => {
  const file = scratchFile('Puzzle.java', PUZZLE_BY_TABLE);
  expect(frontier(['run', '773', file])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/is in Java, .* or C\+\+/),
  });
  expect(frontier(['run', '773', file, '--language', 'js']).status).toBe(0);
});
