import { describe, expect, test } from 'vitest';
import { verify } from '../../../judge/authoring/verify.ts';
import { showValue } from '../../../judge/base/json.ts';
import { explain } from '../../../judge/explain/explain.ts';
import { prove } from '../../../judge/explain/prove.ts';
import { openReplay } from '../../../judge/explain/replay/replay.ts';
import { measureBaselines } from '../../../judge/judging/baselines.ts';
import { run, submit, withGasLimit } from '../../../judge/judging/judge.ts';
import { stress } from '../../../judge/judging/stress.ts';
import { mistakenSolution, shownFor } from '../../../judge/languages/shown.ts';
import { nativeProblem } from '../../../judge/problem/native.ts';
import { featuresOf } from '../../../judge/problem/problem.ts';
import { answerArgs, answerCases } from '../../../judge/problem/typed/answer-cases.ts';
import { showAnswer } from '../../../judge/problem/typed/show-args.ts';
import { catalogue } from '../../../problems/catalogue.ts';
import * as totalsFolder from '../../fixtures/running-totals.ts';
import { openPool } from '../../support/judging.ts';

const pool = openPool();
const js = (source) => ({ source, language: 'js' });
const judgeOf = async (problem) => ({ problem, pool, suite: await problem.oracle.suite() });

const [pairs, list, trie] = await Promise.all(
  ['two-sum', 'reverse-list', 'implement-trie'].map((id) => catalogue.open(id).then(judgeOf)),
);
const totals = await judgeOf(
  nativeProblem(
    { id: 'running-totals' },
    {
      ...totalsFolder,
      sources: { plain: { js: totalsFolder.PLAIN } },
      statement: pairs.problem.spec.statement,
    },
  ),
);

async function runOne(judge, args, source, language = 'js') {
  const report = await run(judge, { source, language }, [await answerArgs(judge.problem, args)]);
  return report.cases?.[0] ?? report;
}

const mistaken = ({ problem: { spec, teaching } }, id) =>
  mistakenSolution(
    spec,
    teaching.mistakes.find((mistake) => mistake.id === id),
  );

async function explained(judge, solution) {
  const { failure } = await submit(judge, solution, judge.suite);
  return explain(judge, solution, failure, judge.suite);
}

describe.each([
  ['a function', pairs, 'pairs-with-itself', [[0, 0], 0], 'The pair [0,1] works'],
  ['nodes', list, 'drops-the-tail', [[0]], 'A lone node is its own reverse.'],
  [
    'a class',
    trie,
    'word-is-no-prefix',
    [
      ['Trie', 'insert', 'startsWith'],
      [[], ['a'], ['a']],
    ],
    'Call 2, startsWith("a"), returned false',
  ],
  ['standard input', totals, 'drops-signs', [expect.stringMatching(/^1\n-\d\n$/)], 'You printed'],
])('%s', (_name, judge, mistake, smallest, proven) => {
  const [plain] = shownFor(judge.problem.spec);

  test('has own cases and fresh ones, but no search to watch', async () => {
    const features = { reference: true, stress: true, search: false, puzzle: false };
    expect(featuresOf(judge.problem)).toMatchObject(features);
    const fresh = (solution) => stress(judge, solution, judge.suite, { seed: 1, cases: 200 });
    expect(await fresh(plain)).toMatchObject({ verdict: 'accepted', passed: 200 });
    expect(await fresh(mistaken(judge, mistake))).toMatchObject({ verdict: 'wrong-answer' });
  });

  test('has a wrong answer reduced, proven and named', async () => {
    const { reduction, proof, diagnosis } = await explained(judge, mistaken(judge, mistake));
    expect(JSON.parse(reduction.result.args)).toEqual(smallest);
    expect(proof.text).toContain(proven);
    expect(diagnosis.id).toBe(mistake);
  });

  test('replays to the same answer', async () => {
    const [{ args, expected }] = judge.suite;
    const { ending, steps } = await openReplay(judge, plain, args);
    expect(ending).toMatchObject({ kind: 'returned', value: expected });
    expect(steps.length).toBeGreaterThan(3);
  });
});

test.each([
  ['[3, 0]', undefined],
  ['[1, 2]', undefined],
  ['[0, 1]', 'nums[0] + nums[1] is 1 + 2 = 3, not 5.'],
  ['[1, 1]', 'Index 1 is used twice, but the two must differ.'],
  ['[0, 4]', 'answer[1] must be an integer from 0 to 3, but is 4.'],
  ['["0", 3]', 'answer[0] must be an integer from 0 to 3, but is "0".'],
  ['[0, 3, 3]', 'answer must have 2 items, but has 3 items.'],
])('any valid answer: %s', async (answer, why) => {
  const result = await runOne(pairs, [[1, 2, 3, 4], 5], `const twoSum = () => ${answer};`);
  expect([result.verdict, result.message]).toEqual([why ? 'wrong-answer' : 'accepted', why]);
});

test.each([
  ['new ListNode(2, new ListNode(1))', 'accepted', '[2,1]'],
  ['({ val: 2, next: { val: 1 } })', 'accepted', '[2,1]'],
  ['null', 'wrong-answer', '[]'],
  ['[2, 1]', 'wrong-answer', '[2, 1] (not a node)'],
  ['(head.next.next = head)', 'wrong-answer', '[1, 2], which then loops back to index 0'],
])('a list is read back from %s', async (answer, verdict, shown) => {
  const result = await runOne(list, [[1, 2]], `const reverseList = (head) => ${answer};`);
  expect([result.verdict, showValue(result.actual)]).toEqual([verdict, shown]);
});

describe('a class', () => {
  const calls = [
    ['Trie', 'insert', 'search', 'startsWith'],
    [[], ['ab'], ['a'], ['b']],
  ];

  test.each([
    [
      'js',
      `var Trie = function () {};
      Trie.prototype.insert = () => 'ignored';
      Trie.prototype.search = Trie.prototype.startsWith = () => false;`,
    ],
    [
      'ts',
      'export class Trie { insert(): void {} search = () => false; startsWith = this.search }',
    ],
  ])('may be written in other ways (%s)', async (language, source) => {
    expect(await runOne(trie, calls, source, language)).toMatchObject({ verdict: 'accepted' });
  });

  test.each([
    ['class Tree {}', 'No class named Trie was found'],
    ['class Trie { insert() {} }', 'Trie has no method named search'],
  ])('is told what it lacks: %s', async (source, message) => {
    expect((await runOne(trie, calls, source)).message).toContain(message);
  });

  test('has its first wrong call proven, not its last call', async () => {
    const failure = await runOne(trie, calls, mistaken(trie, 'prefix-is-a-word').source);
    expect(prove(trie.problem, failure).text).toBe(
      'Call 2, search("a"), returned true where the answer is false. The word "ab" begins with "a", which was not inserted itself.',
    );
  });

  test.each([
    ['["insert","search"]\n[["a"],["a"]]', '"Trie" must come first'],
    ['["Trie","search"]\n[[],[]]', 'must have 1 value for search'],
    ['["Trie","search"]\n[[],["A"]]', 'arguments[1][0] must be a string'],
  ])('refuses the calls %j', async (text, why) => {
    expect((await answerCases(trie.problem, text))[0].error).toContain(why);
  });

  test('has a brute force that is not measured, and whose time-out shows its growth', async () => {
    const { shown } = await measureBaselines(trie, 'js', trie.suite.slice(0, 3));
    expect(shown.map(({ id }) => id)).toEqual(['trie', 'prefix-set']);
    const slow = shownFor(trie.problem.spec).find(({ tooSlow }) => tooSlow);
    const judge = withGasLimit(trie, 4e9);
    const [failure] = (await run(judge, slow, trie.suite.slice(-1))).cases;
    expect((await explain(judge, slow, failure, trie.suite)).growth.cause).toBe('complexity');
  });
});

describe('standard input', () => {
  const input = totalsFolder.inputOf([3, 1]);
  const PRINT =
    'const answer = (line) => { let t = 0; console.log(...line.split(" ").map((n) => (t += +n))); };';

  test.each([
    'answer(require("fs").readFileSync("/dev/stdin", "utf8").split("\\n")[1]);',
    'import fs from "node:fs"; answer(fs.readFileSync(0).toString().split("\\n")[1]);',
    'let s = ""; process.stdin.on("data", (d) => (s += d)).on("end", () => answer(s.split("\\n")[1]));',
    'const a = []; require("readline").createInterface({ input: process.stdin }).on("line", (l) => a.push(l)).on("close", () => answer(a[1]));',
    '(async () => { let last; for await (last of require("readline").createInterface({})); answer(last); })();',
    'await 0; readline(); answer(readline());',
    'function main() { readline(); answer(readline()); } if (require.main === module) main();',
    'import * as lines from "node:readline"; let last; for await (last of lines.createInterface({})); answer(last);',
    'const all = []; for await (const piece of process.stdin) all.push(piece); answer(Buffer.concat(all).toString().split("\\n")[1]);',
    'const bytes = require("fs").readFileSync(0); answer(bytes.toString("utf8", bytes.indexOf(10) + 1));',
    'const b = Buffer.alloc(2); let s = ""; for (let n; (n = require("fs").readSync(0, b, 0, 2, null)); ) s += String.fromCharCode(...b.subarray(0, n)); answer(s.split("\\n")[1]);',
    'readline(); answer(readline()); process.exit(0); console.log("unreached");',
  ])('is read by %s', async (source) => {
    const result = await runOne(totals, input, `${PRINT}\n${source}`);
    expect(result).toMatchObject({ verdict: 'accepted', actual: '"3 4\\n"' });
  });

  test.each([
    ['console.error("3 4");', { message: 'The program printed nothing.', log: '3 4\n' }],
    ['console.log("3 4 5");', { verdict: 'wrong-answer' }],
    ['console.log("3 4"); process.exit(1);', { verdict: 'runtime-error' }],
    ['process.stdin.on("data", () => null.x);', { verdict: 'runtime-error', line: 1 }],
    ['(async () => { console.log("3 4"); null.x; })();', { verdict: 'runtime-error', line: 1 }],
    ['process.stdin.on("data", () => { for (;;); });', { verdict: 'time-limit' }],
  ])('fails %s', async (source, wanted) => {
    expect(await runOne(withGasLimit(totals, 1e8), input, source)).toMatchObject(wanted);
  });

  test('a long text is split at white space as by the regular expression', async () => {
    const source = String.raw`const long = 'ab '.repeat(400);
      const texts = ['', ' ', 'x', '\r\n', '\t\u2003\ufeff', '\xa0\v\f y'].flatMap((a, _, all) =>
        all.map((b) => a + long + a + long + 'z' + b));
      const same = texts.every((text) => text.split(/\s+/).join() === text.split(/(?:\s)+/).join());
      console.log(same && long.split(/\s+/, 2).length === 2 ? '3 4' : 'differs');`;
    expect(await runOne(totals, input, source)).toMatchObject({ verdict: 'accepted' });
  });

  test('has its output shown as it was printed', () => {
    expect(showAnswer(totals.problem.spec.calling, totals.suite[0].expected)).toBe('3\n4\n8');
  });

  test('can be verified', async () => {
    const { checks } = await verify(totals, { sources: '' });
    expect(checks.filter(({ ok }) => !ok).map(({ name }) => name)).toEqual(['lock']);
  });
});

describe('an oracle with only a suite and a check', () => {
  const { spec, oracle } = totals.problem;
  const problem = {
    spec: { ...spec, solutions: [] },
    oracle: { suite: oracle.suite, check: oracle.check },
  };
  const judge = withGasLimit({ ...totals, problem }, 1e8);

  test('judges', async () => {
    expect((await submit(judge, js(totalsFolder.PLAIN), judge.suite)).verdict).toBe('accepted');
  });

  test('explains no more than it knows', async () => {
    expect(await explained(judge, js('console.log(7);'))).toEqual({
      proof: { text: 'You printed "7".' },
    });
    expect(await explained(judge, js('for (;;);'))).toEqual({});
  });

  test('offers nothing that needs a reference', async () => {
    expect(Object.values(featuresOf(problem))).not.toContain(true);
    await expect(stress(judge, js(''), judge.suite, { seed: 1 })).rejects.toThrow('lacks one');
    await expect(answerCases(problem, '1\n2\n')).rejects.toThrow('has no reference');
  });
});
