import { describe, expect, test } from 'vitest';
import { run } from '../../../../judge/judging/judge.ts';
import { listingOf } from '../../../../judge/own/format.ts';
import { readPasted } from '../../../../judge/own/import/paste/pasted.ts';
import { inputsOf } from '../../../../judge/own/limits/inputs.ts';
import { openOwnProblem } from '../../../../judge/own/problem.ts';
import { answerExamples } from '../../../../judge/problem/typed/answer-cases.ts';
import { openPool } from '../../../support/judging.ts';
import { PASTED } from '../../../support/packages.ts';

const pool = openPool();

const paste = (story, input, output, starter = '', after = '') =>
  readPasted(
    [
      {
        format: 'text',
        text: `Task\n${story}\nExample 1:\nInput: ${input}\nOutput: ${output}\n${after}`,
      },
    ],
    starter,
  );

async function verdictOf({ problem: own }, source, language = 'js') {
  const problem = openOwnProblem(own, listingOf(own), pool);
  return (await run({ problem, pool }, { source, language }, await answerExamples(problem)))
    .verdict;
}

describe('a function’s statement gives the same problem in each form', () => {
  const [head, limits] = [
    '<div>9001. Count the Peaks</div><div>Easy</div><p>Given a list <code>nums</code>, say how many items are at least k.</p>',
    '<p><strong>Constraints:</strong></p><ul><li><code>1 &lt;= nums.length &lt;= 10<sup>4</sup></code></li><li><code>-100 &lt;= nums[i], k &lt;= 100</code></li></ul>',
  ];
  const examples = [
    { input: 'nums = [3,1,4], k = 3', output: '2' },
    { input: 'nums = [1], k = 2', output: '0' },
  ];
  const each = (write) =>
    examples.map(({ input, output }, at) => write(at + 1, input, output)).join('');

  test.each([
    ['text', PASTED],
    [
      'html',
      head +
        each(
          (n, input, output) =>
            `<p><strong>Example ${n}:</strong></p><pre><strong>Input:</strong> ${input}\n<strong>Output:</strong> ${output}\n<strong>Explanation:</strong> So.</pre>`,
        ) +
        limits,
    ],
    [
      'html',
      head +
        each(
          (n, input, output) =>
            `<p><b>Example ${n}:</b></p><div><p><b>Input:</b> <span>${input}</span></p><p><b>Output:</b> <span>${output}</span></p><p><b>Explanation:</b></p><p>So.</p></div>`,
        ) +
        limits,
    ],
    [
      'text',
      `# 9001. Count the Peaks\nEasy\n\nCount them.\n\n${each((n, input, output) => `**Example ${n}:**\n\n**Input:** ${input.replace(/[[\]]/g, '\\$&')}\n**Output:** ${output}\n\n`)}**Constraints:**\n\n- \`1 <= nums.length <= 10^4\`\n- \`-100 <= nums[i], k <= 100\``,
    ],
  ])('%s %#', (format, text) => {
    expect(readPasted([{ format, text }], '').problem).toMatchObject({
      title: '9001. Count the Peaks',
      difficulty: 'easy',
      signature: 'solve(nums: int[], k: int): int',
      limits: '1 <= nums.length <= 10^4\n-100 <= nums[i], k <= 100',
      examples,
    });
  });
});

test.each([
  [
    'py',
    'class Solution:\n    def cut(\n        self,\n        head: Optional[ListNode],\n        at: List[List[int]],\n    ) -> bool:\n',
  ],
  [
    'py',
    '# class ListNode:\n#     def __init__(self): pass\nclass Solution(object):\n    def cut(self, head, at):\n        """\n        :type head: Optional[ListNode]\n        :type at: List[List[int]]\n        :rtype: bool\n        """',
  ],
  [
    'py',
    'class ListNode:\n    def __init__(self, x):\n        self.val = x\n\ndef cut(head, at):\n    pass',
  ],
  [
    'js',
    '/**\n * function ListNode(val) {\n * }\n */\n/**\n * @param {ListNode} head\n * @param {number[][]} at\n * @return {boolean}\n */\nvar cut = function(head,\n    at) {\n};',
  ],
  ['js', 'const cut = (head, at) => {\n};'],
  ['ts', 'function cut(\n  head: ListNode | null,\n  at: Array<number[]>,\n): boolean {\n};'],
  [
    'cpp',
    '/**\n * struct ListNode {\n *     ListNode(int x) : val(x) {}\n * };\n */\nclass Solution {\npublic:\n    bool cut(ListNode *head, vector<vector<int>>& at) {\n        \n    }\n};',
  ],
  [
    'cpp',
    '#include <vector>\r\nstruct ListNode {\r\n  ListNode(int x) {}\r\n};\r\nclass Solution {\r\n private:\r\n  int help(int a, int b) {}\r\n public:\r\n  bool cut(ListNode* head,\r\n    const std::vector<std::vector<int> > &at)\r\n  {\r\n    if (head) {}\r\n  }\r\n};',
  ],
  ['cpp', 'bool cut(ListNode* head, vector<vector<int>> at) {}\nint main() {}'],
])('a starter gives its signature and its language: %s %#', (language, starter) => {
  expect(paste('Cut.', 'head = [1], at = [[0]]', 'true', starter)).toMatchObject({
    language,
    problem: { signature: 'cut(head: ListNode, at: int[][]): boolean' },
  });
});

test.each([
  'class Log:\n\n    def __init__(self, size: int):\n        \n    def add(self, word: str) -> None:\n        \n    def mean(self) -> float:\n',
  '/**\n * @param {number} size\n */\nvar Log = function(size) {\n};\nLog.prototype.add = function(word) {\n};\n/**\n * @return {number}\n */\nLog.prototype.mean = function() {\n};',
  'class Log {\n    constructor(size: number) {\n    }\n    add(word: string): void {\n    }\n    mean(): number {\n    }\n}',
  'class Log {\npublic:\n    Log(int size) {\n    }\n    void add(string word) {\n    }\n    double mean() {\n    }\n};',
])('a class is read: %#', (starter) => {
  const { problem } = paste(
    'Design it.',
    '\n["Log", "add", "mean"]\n[[2], ["a"], []]',
    '\n[null, null, 1.0]',
    starter,
  );
  expect(problem.signature).toBe('class Log(size: int)\nadd(word: string): void\nmean(): float');
});

test('a C++ starter tells the widths of its integers', () => {
  const starter = 'class Solution { public: long long f(vector<long long>& a, char c) {} };';
  expect(paste('Add.', 'a = [1], c = "x"', '1', starter).problem.signature).toBe(
    'f(a: long[], c: char): long',
  );
});

describe('a right answer passes, and a wrong one does not', () => {
  const NESTED = 'def f(a: List[int]) -> List[List[int]]:';
  test.each([
    [
      'Return the triplets in any order.',
      'a = [1]',
      '[[1,2,3],\n [4,5,6]]',
      NESTED,
      'a => [[6,5,4],[3,1,2]]',
      'a => [[1,2,4],[3,5,6]]',
    ],
    [
      'Return the permutations in any order.',
      'a = [1]',
      '[[1,2],[3,4]]',
      NESTED,
      'a => [[3,4],[1,2]]',
      'a => [[2,1],[3,4]]',
    ],
    [
      'Return all the words.',
      'a = [1]',
      '["x","y"]',
      'def f(a: List[int]) -> List[str]:',
      'a => ["y","x"]',
      'a => ["x"]',
    ],
    [
      'Return all the words in sorted order.',
      'a = [1]',
      '["x","y"]',
      'def f(a: List[int]) -> List[str]:',
      'a => ["x","y"]',
      'a => ["y","x"]',
    ],
    [
      'Answers within 10-3 of the actual answer will be accepted.',
      'a = 3',
      '0.33333',
      'def f(a: int) -> float:',
      'a => 0.333',
      'a => 0.33',
    ],
    [
      'Reverse it.',
      'a = [1,2]',
      '[2,1]',
      'def f(a: List[int]) -> None:',
      'a => { a.reverse(); }',
      'a => a.toReversed()',
    ],
    [
      'Is there a cycle?',
      'head = [1,2], pos = 0',
      'true',
      'def f(head: ListNode) -> bool:',
      'h => h.next.next === h',
      'h => !h.next.next',
    ],
    [
      'Find its parent.',
      'root = [1,2], p = 2',
      '1',
      "def f(root: 'TreeNode', p: 'TreeNode') -> 'TreeNode':",
      '(r, p) => r.left === p ? r : p',
      '(r, p) => p',
    ],
    [
      'Drop the ones.',
      'a = [1,2,1]',
      '1, a = [2,_,_]',
      'def f(a: List[int]) -> int:',
      'a => { a[0] = 2; return 1; }',
      'a => 1',
    ],
  ])('%s', async (story, input, output, starter, right, wrong) => {
    const pasted = paste(story, input, output, starter);
    expect(await verdictOf(pasted, `const f = ${right};`)).toBe('accepted');
    expect(await verdictOf(pasted, `const f = ${wrong};`)).toBe('wrong-answer');
  });
});

test.each([
  ['Build one.', '[1,2]', 'Explanation: One possible answer is [1,2].', '[2,1]'],
  ['Find the longest.', '"ab"', 'Explanation: "ba" is also a valid answer.', '"ba"'],
  ['Any valid answer that sorts it will be judged as correct.', '[1,2]', '', '[3]'],
  ['Return the parts in any order.', '[1,5]', 'Explanation: [2,4] is also accepted.', '[2,4]'],
])('another answer gets no verdict: %s', async (story, output, after, other) => {
  const pasted = paste(story, 'a = 6', output, '', after);
  expect(await verdictOf(pasted, `const solve = () => ${other};`)).toBe('unjudged');
});

test.each([
  [
    'n = 5, bad = 4',
    '# The isBad API is already defined for you.\n# def isBad(v: int) -> bool:\ndef f(n: int) -> int:',
    'calls isBad',
  ],
  ['url = "a"', 'def encode(url: str) -> str:\ndef decode(key: str) -> str:', 'fresh program'],
  ['root = [1,null,2]', "def f(root: 'Node') -> int:", 'type of its own, Node'],
  ['head = [1,2], node = 1', 'def f(node: ListNode) -> None:', '2 values where f takes 1'],
  ['n = 10000000000000000000', 'def f(n: int) -> int:', 'cannot be turned into calls'],
])(
  'what cannot be called gets no verdict, and keeps its examples to read: %s',
  async (input, starter, why) => {
    const pasted = paste('Do it.', input, '4', starter);
    await expect(verdictOf(pasted, 'const f = () => 4;')).rejects.toThrow(why);
    expect(pasted.problem.statement).toContain(input);
  },
);

test('Python’s first items are counted too', async () => {
  const pasted = paste(
    'Drop the ones.',
    'a = [1,2]',
    '1, a = [2,_]',
    'def f(a: List[int]) -> int:',
  );
  expect(await verdictOf(pasted, 'def f(a):\n    a[0] = 2\n    return 1', 'py')).toBe('accepted');
});

test.each([
  [
    'js',
    'const f = (n) => { const [a, b] = [new TreeNode(1), new TreeNode(2)]; a.left = b; a.right = RIGHT; return a; };',
  ],
  [
    'py',
    'def f(n):\n    a, b = TreeNode(1), TreeNode(2)\n    a.left, a.right = b, RIGHT\n    return a',
  ],
])('a returned tree may share a subtree, but not hold itself: %s', async (language, source) => {
  const pasted = paste('Build it.', 'n = 3', '[1,2,2]', 'def f(n: int) -> TreeNode:');
  expect(await verdictOf(pasted, source.replace('RIGHT', 'b'), language)).toBe('accepted');
  expect(await verdictOf(pasted, source.replace('RIGHT', 'a'), language)).toBe('wrong-answer');
});

describe('a promise in the prose', () => {
  const limited = (story) =>
    paste(story, 'nums = [1,2]', '1', '', 'Constraints:\n1 <= nums.length <= 9\n0 <= nums[i] <= 99')
      .problem;

  test('binds the cases where it can be read', () => {
    const { check, unread } = inputsOf(
      limited('Given an array nums of distinct integers sorted in ascending order, return one.'),
    );
    expect(unread()).toEqual([]);
    expect(
      [
        [1, 2],
        [2, 1],
        [1, 1],
      ].map((nums) => !check([nums])),
    ).toEqual([true, false, false]);
  });

  test.each([
    'You may assume that there is exactly one solution.',
    'You are given nums, which is a permutation.',
    'The input is a valid BST.',
    'You are given two binary search trees.',
    'You are given nums, all of the same length.',
  ])('otherwise keeps any from being made: %s', (line) => {
    expect(inputsOf(limited(line)).unread()).toMatchObject([{ line }]);
  });

  test('is not taken from what is asked for', () => {
    expect(
      inputsOf(limited('Given nums, return whether it is sorted and distinct.')).unread(),
    ).toEqual([]);
  });
});

test('the rows of a matrix have one length, though its limits do not say so', () => {
  const limits = 'Constraints:\n1 <= a.length, a[i].length <= 9\n0 <= a[i][j] <= 9';
  const { check } = inputsOf(paste('Sum the matrix a.', 'a = [[1]]', '1', '', limits).problem);
  expect([check([[[1], [2]]]), check([[[1], [2, 3]]])]).toEqual([undefined, expect.any(String)]);
});

test('a parameter with no limit keeps cases from being made', () => {
  const { problem } = paste('Count.', 's = "a"', '1', '', 'Constraints:\n1 <= s.length <= 9');
  expect(inputsOf(problem).unread()[0].line).toContain('the characters of s');
});

test('a number that is written in bits is passed as a number', () => {
  const { problem } = paste('Flip it.', `n = ${'101'.padStart(32, '0')}`, '2');
  expect(problem.examples).toEqual([{ input: 'n = 5', output: '2' }]);
});

test('powers that were guessed are pointed out', () => {
  expect(readPasted([{ format: 'text', text: PASTED }], '').doubts.limits).toContain('10^4');
});
