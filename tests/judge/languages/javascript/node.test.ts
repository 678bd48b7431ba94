import { spawnSync } from 'node:child_process';
import { posix } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { path } from '../../../../judge/languages/javascript/guest/libraries/node/path.ts';
import { compile } from '../../../../judge/languages/programs.ts';
import { openPool } from '../../../support/judging.ts';
import { compileBody, gasOf, inSandbox, onNode, seeded } from './both-engines.ts';

const pool = openPool();
const INPUT = '2\n3 é\n';

async function runWhole(source, surroundings = {}) {
  const program = await compile({ source, language: 'js' }, { kind: 'stdio' }, {});
  const args = JSON.stringify([INPUT, surroundings]);
  const { ending } = await pool.run({ program, args, gasLimit: 2e9 });
  return ending.kind === 'returned' ? JSON.parse(ending.value) : (ending.status ?? ending.message);
}

test.each([
  'console.log(require("fs").readFileSync(0, { encoding: "utf8" }).split(require("os").EOL).join("|"))',
  'const util = require("node:util"); console.log(util.format("%d-%s", 1, "a"), util.isDeepStrictEqual([1], [1]))',
  'const { promisify } = require("util"); promisify(require("fs").readFile)(0, "utf8").then(console.log)',
  'const rl = require("readline").createInterface({ input: process.stdin }); rl.on("line", console.log); require("events").once(rl, "close").then(() => console.log("end"))',
  'const rl = require("readline").createInterface({ input: process.stdin }); rl.once("line", function (line) { console.log(line); this.on("line", (next) => console.log(next.length)) })',
  'const t = process.hrtime(), { performance } = require("perf_hooks"); console.log(process.hrtime(t).length, typeof process.hrtime.bigint(), performance.now() > 0, typeof process.memoryUsage().heapUsed)',
  'process.on("exit", (status) => console.log("exit", status)); console.log("first")',
  'process.on("exit", () => console.log("exit")); process.stdout.write("a", () => process.exit())',
  'process.exitCode = 3',
  'setTimeout(console.log, 30, "c"); clearTimeout(setTimeout(console.log, 5, "no")); setTimeout(() => { console.log("a"); Promise.resolve("b").then(console.log) })',
  'let n = 0; const timer = setInterval(() => ++n > 2 ? clearInterval(timer) : console.log(n)); (async () => { await new Promise(setImmediate) })()',
  'const fs = require("fs"); console.log(fs.existsSync("no-input.txt"), new TextDecoder().decode(fs.readFileSync(0)), new TextEncoder().encode("é").length)',
  'const b = Buffer.alloc(4, 46); b.slice(1).write("é"); require("v8").setFlagsFromString("--stack-size=900"); console.log(b.toString(), Buffer.byteLength("é"))',
  'const assert = require("assert"); assert.throws(() => assert.fail()); assert.notDeepStrictEqual([1], [2]); console.log("ok")',
])('as on Node: %s', async (source) => {
  const { status, stdout } = spawnSync(process.execPath, ['-e', source], { input: INPUT });
  expect(await runWhole(source)).toBe(status || `${stdout}`);
});

test.each([
  'if (process.send) console.log("deep"); else require("child_process").fork(__filename)',
  'if (process.execArgv.some((flag) => flag.includes("--stack-size"))) console.log("deep")',
  'const out = require("fs").createWriteStream(process.env.OUTPUT_PATH); out.write("deep\\n"); out.end()',
])('a judge’s idiom works: %s', async (source) => {
  expect(await runWhole(source)).toBe('deep\n');
});

test('an error in a timer is the program’s', async () => {
  expect(await runWhole('setTimeout(() => null.x)')).toContain('TypeError');
});

test('a file is found by any path to it', async () => {
  const source = `const fs = require('fs'), input = fs.createReadStream(require('path').join(__dirname, 'data/a'));
    console.log(fs.readFileSync('./data/a', 'utf8'), ...['data', 'feedback', 'dat'].map((name) => fs.existsSync(name)));
    require('readline').createInterface({ input }).on('line', console.log);`;
  expect(await runWhole(source, { files: { 'data/a': 'x\ny' }, argv: ['feedback/'] })).toBe(
    'x\ny true true false\nx\ny\n',
  );
});

test('paths are read as Node reads them', () => {
  const anyPath = fc
    .array(fc.constantFrom('a', 'b.c', '.d', '.', '..', ''), { maxLength: 5 })
    .map((names) => names.join('/'));
  const property = fc.property(anyPath, anyPath, (a, b) => {
    for (const name of ['normalize', 'basename', 'extname'])
      expect(path[name](a)).toBe(posix[name](a));
    const tidy = posix.normalize(a);
    expect(path.dirname(tidy)).toBe(posix.dirname(tidy));
    expect([path.join(a, b), path.resolve(a, b)]).toEqual([
      posix.join(a, b),
      posix.resolve('/', a, b),
    ]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a function has them too, but no input', async () => {
  const body = `process.on('exit', () => require('fs').writeFileSync('time.txt', '0'));
    process.stdout.write('note');
    return [require('os').EOL, Buffer.from('a')[0]];`;
  expect(await inSandbox(pool, body)).toEqual(['\n', 97]);
  const { message } = await inSandbox(pool, 'require("fs").readFileSync(0)');
  expect(message).toContain('There is no input to read');
});

test.each([
  'return ((n, get = () => n) => { n++; return get(); })(1)',
  'const f = (list, n = 0, add = (x) => (n += x) /* => */ ,\n) => (list.forEach(add), n); return [[1, 2]].map((list) => f(list))',
  'const outer = 5; function f(n = outer, add = () => n++) { let outer = 1; add(); return [n, outer, arguments.length] } return f()',
  'const list = [1], change = () => list.push(2); return `${list} ${change()}`',
  'return [["b", "A", "a10", "a9"].sort(new Intl.Collator("en", { numeric: true }).compare), Intl.NumberFormat("en").format(1234.5)]',
  `${seeded(7)} const list = Array.from({ length: 400 }, (_, i) => i), gone = [];
    for (let i = 0; i < 300; i++) gone.push(list.splice(...[random(500) - 50, random(4) - 1, i, [i]].slice(0, 2 + random(3))));
    return [list, gone, list.splice(9).length]`,
])('as on V8: %s', async (body) => {
  expect(await inSandbox(pool, body)).toEqual(onNode(body));
});

test('running out of stack can be caught as a RangeError', async () => {
  const program = await compileBody(
    'const down = () => 1 + down(); try { down() } catch (error) { return error instanceof RangeError }',
  );
  expect((await pool.run({ program, args: '[]', gasLimit: 2e10 })).ending.value).toBe('true');
});

test('splice moves a long array’s items in one block', async () => {
  const withSplices = (count) =>
    gasOf(
      pool,
      `const list = Array.from({ length: 1e4 }); for (let i = 0; i < ${count}; i++) list.splice(5, 0, i)`,
    );
  expect(((await withSplices(100)) - (await withSplices(0))) / 100).toBeLessThan(4e4);
});
