import { describe, expect, test } from 'vitest';
import { explain } from '../../../../judge/explain/explain.ts';
import { run, submit } from '../../../../judge/judging/judge.ts';
import { answerExamples } from '../../../../judge/problem/typed/answer-cases.ts';
import { catalogue } from '../../../../problems/catalogue.ts';
import { oneCaseRunner, openPool } from '../../../support/judging.ts';
import { inDef } from './probes.ts';
import { rawProgram } from './raw-program.ts';

const pool = openPool();
const runOne = (source) => oneCaseRunner(pool)(source, { language: 'py' });

const METHOD = 'def openLock(self, deadends: List[str], target: Undefined) -> int:\n    return 2\n';
const indented = (text, by = '    ') => text.replace(/^(?=.)/gm, by);
const CLASS = `class Solution:\n${indented(METHOD)}`;

test.each([
  ['a class', CLASS],
  ['a function', inDef('return 2.0')],
  ['tabs, CRLF and a BOM', `\uFEFF${CLASS.replaceAll('    ', '\t').replaceAll('\n', '\r\n')}`],
  ['spaces from a web page', CLASS.replaceAll('    ', '\u00a0 \u00a0 ')],
  ['a fence', `\`\`\`python\n${CLASS}\`\`\``],
  ['indented as a whole', `# Mine\n${indented(CLASS, '  ')}`],
  ['a method without its class', indented(METHOD)],
  ['a static method', `class Solution:\n    @staticmethod\n${indented(inDef('return 2'))}`],
  [
    'a self-test',
    `${CLASS}\nif __name__ == "__main__":\n    print(Solution().openLock([], input()))`,
  ],
  ['its own names', `deque = 2\nclass ListNode: pass\n${inDef('return deque')}`],
  [
    'imports',
    `from typing import *\nfrom collections import deque as Q\nimport heapq as h\n${CLASS}`,
  ],
  [
    'a dataclass',
    `@dataclass(order=True)\nclass Item:\n    cost: int\n    path: List[int]\n${inDef('return max(Item(1, []), Item(2, [])).cost')}`,
  ],
])('it takes %s', async (_, source) => {
  expect(await runOne(source)).toMatchObject({ verdict: 'accepted' });
});

test.each([
  [inDef('if target\n        return 2'), 2, "SyntaxError: expected ':'"],
  [inDef('x = 1\n      return 2'), 3, 'IndentationError: unexpected indent'],
  ['function openLock(deadends, target) {\n  return 2;\n}', 1, 'looks like JavaScript'],
  [CLASS.replace('openLock', 'open_lock'), 2, 'Rename open_lock to openLock'],
  [CLASS.replace('Solution', 'Solver'), 2, 'must be a method of class Solution'],
  [inDef(`return ${'('.repeat(5000)}2${')'.repeat(5000)}`), 2, 'too many nested parentheses'],
  [inDef(`return ${'-'.repeat(100_000)}2`), 1, 'nested too deeply'],
])('a compile error has its line: %#', async (source, line, words) => {
  expect(await runOne(source)).toEqual({
    verdict: 'compile-error',
    line,
    message: expect.stringContaining(words),
  });
});

describe('messages', () => {
  test('a traceback has only the user’s own frames', async () => {
    const source = `@cache\ndef last(n):\n    return last(n - 1) if n else heappop([])\n${inDef('return last(3)')}`;
    const { message, line } = await runOne(source);
    expect(line).toBe(3);
    expect(message).toBe(`IndexError: index out of range

Traceback (most recent call last):
  line 5, in openLock
    return last(3)
  line 3, in last (4 times)
    return last(n - 1) if n else heappop([])`);
  });

  test.each([
    ['pass', 'openLock returned None.'],
    ['return targte', "Did you mean: 'target'?"],
    ['deadends.apend(1)', "Did you mean: 'append'?"],
    ['return input()', 'There is no input to read'],
    ['return (n for n in [2])', 'Wrap it in list()'],
  ])('%s', async (body, words) => {
    expect((await runOne(inDef(body))).message).toContain(words);
  });

  test('a forgotten self is named, with its line', async () => {
    const { message, line } = await runOne(
      'class Solution:\n  def openLock(dead, target): return 2',
    );
    expect(message).toContain('first parameter must be self');
    expect(line).toBe(2);
  });

  test('isinstance against a class of one’s own is explained', async () => {
    const problem = await catalogue.open('tree-depth');
    const source = `class TreeNode: pass
def maxDepth(root): return 1 + max(maxDepth(root.left), maxDepth(root.right)) if isinstance(root, TreeNode) else 0`;
    const cases = [{ args: '[[1]]', expected: '1' }];
    const report = await run({ problem, pool }, { source, language: 'py' }, cases);
    expect(report.cases[0].message).toContain('the judge’s TreeNode');
  });

  test('True is not 1, and is spelt as in Python', async () => {
    const problem = await catalogue.open('perfect-squares');
    const solution = { source: 'def numSquares(n): return True', language: 'py' };
    const { cases } = await run({ problem, pool }, solution, [{ args: '[1]', expected: '1' }]);
    expect(cases[0].verdict).toBe('wrong-answer');
    expect((await explain({ problem, pool }, solution, cases[0])).proof.text).toContain(
      'You returned True.',
    );
  });
});

test('a wrong program is reduced, and matched to a known mistake', async () => {
  const problem = await catalogue.open('two-sum');
  const source = `def twoSum(nums, target):
    seen = {}
    for i, n in enumerate(nums):
        if seen.get(target - n):
            return seen[target - n], i
        seen[n] = i
    return []`;
  const [judge, solution, suite] = [
    { problem, pool },
    { source, language: 'py' },
    await problem.oracle.suite(),
  ];
  const { failure } = await submit(judge, solution, suite);
  const { reduction, diagnosis } = await explain(judge, solution, failure, suite);
  expect([reduction.result.args, diagnosis.id]).toEqual(['[[0,0],0]', 'index-zero-is-falsy']);
});

describe('callings', () => {
  async function onExamples(id, source) {
    const problem = await catalogue.open(id);
    return run({ problem, pool }, { source, language: 'py' }, await answerExamples(problem));
  }

  test('nodes', async () => {
    const source =
      'def reverseList(head, done=None):\n    return reverseList(head.next, ListNode(head.val, done)) if head else done';
    expect((await onExamples('reverse-list', source)).verdict).toBe('accepted');
    const looped = await onExamples(
      'reverse-list',
      'def reverseList(head):\n    if head: head.next = head\n    return head',
    );
    expect(looped.cases[0].actual).toContain('loops back to index 0');
  });

  test('a class', async () => {
    const source = `class Trie(set):
    insert = set.add
    def search(self, word): return word in self
    def startsWith(self, prefix): return any(word.startswith(prefix) for word in self)`;
    expect((await onExamples('implement-trie', source)).verdict).toBe('accepted');
  });

  test.each([
    'print(int(input()) + int(input()))',
    'print(sum(map(int, sys.stdin.buffer.read().split())), end="")\nprint()\nexit()\nprint(0)',
    'print(sum(map(int, open(0))))',
    'print(sum(map(int, open("/dev/stdin"))), file=open(1, "w"))',
    'import os\nos.write(1, b"%d\\n" % sum(map(int, os.read(0, os.fstat(0).st_size).split())))\nos._exit(0)',
    'import fileinput\nif __name__ == "__main__": sys.stdout.write(f"{sum(map(int, fileinput.input()))}\\n")',
    'import threading\nthreading.stack_size(1 << 26)\nt = threading.Thread(target=lambda: print(sum(map(int, sys.stdin))))\nt.start(); t.join()',
    'import atexit\nsys.stdout = io.StringIO()\natexit.register(lambda: sys.__stdout__.write(sys.stdout.getvalue()))\nprint(sum(map(int, sys.stdin)))',
  ])('standard input: %s', async (code) => {
    const program = rawProgram(`print("note", file=sys.stderr)\n${code}`);
    const { ending, log } = await pool.run({
      program,
      args: JSON.stringify(['3\n4\n']),
      gasLimit: 1e9,
    });
    expect([ending, log]).toEqual([{ kind: 'returned', value: '"7\\n"' }, 'note\n']);
  });
});
