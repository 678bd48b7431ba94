import { BlobWriter, TextReader, ZipWriter } from '@zip.js/zip.js';

/** Prints any pair of numbers whose sum is the input. */
export const SPLIT = {
  'problem.yaml':
    'problem_format_version: 2025-09\nname:\n  sv: Dela\n  en: Split It\nlimits:\n  time_limit: 1.5\n',
  'statement/problem.en.md': 'Find $a + b = n$.\n\n![Two heaps](heaps.svg)\n\n{{nextsample}}\n',
  'statement/heaps.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><rect width="40" height="20"/></svg>',
  'data/sample/1.in': '5\n',
  'data/sample/1.ans': '2 3\n',
  'data/secret/big/1.in': '100\n',
  'data/secret/big/1.ans': '50 50\n',
  'output_validator/check.py': `import sys
n = int(open(sys.argv[1]).read())
a, b = map(int, input().split())
if a + b != n:
    with open(sys.argv[3] + "judgemessage.txt", "w") as message:
        message.write(f"The sum is {a + b}.")
    sys.exit(43)
sys.exit(42)
`,
};

export const asFiles = (texts) =>
  Object.entries(texts).map(([path, text]) => {
    const bytes = Buffer.from(text);
    return { path, size: bytes.length, read: async () => bytes };
  });

/** A value `{ link }` is a symbolic link. */
export async function zipOf(texts, level = 5) {
  const writer = new ZipWriter(new BlobWriter(), { useWebWorkers: false, level });
  for (const [path, text] of Object.entries(texts)) {
    const isLink = typeof text !== 'string';
    await writer.add(
      path,
      new TextReader(isLink ? text.link : text),
      isLink ? { externalFileAttributes: 0o120777 * 2 ** 16, msDosCompatible: false } : {},
    );
  }
  return Buffer.from(await (await writer.close()).arrayBuffer());
}

export const COMPANION = {
  name: 'B. Largest',
  group: 'Practice - Round 1',
  url: 'https://judge.example/1/B',
  timeLimit: 1000,
  memoryLimit: 256,
  tests: [{ input: '3\n1 5 2\n', output: '5\n' }],
  input: { type: 'stdin' },
  output: { type: 'stdout' },
};

export const LARGEST = {
  wrong: `const [, ...all] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
let best = 0;
for (const one of all) best = Math.max(best, one);
console.log(best);`,
  brute: 'readline();\nprint(Math.max(...readline().split(" ").map(Number)));',
  generator: `const [, size] = readline().split(' ').map(Number);
print(size);
print(Array.from({ length: size }, () => Math.floor(Math.random() * 19) - 9).join(' '));`,
};

export const PASTED = `9001. Count the Peaks
Easy
Topics
Given a list nums, say how many items are at least k.

Example 1:

Input: nums = [3,1,4], k = 3
Output: 2
Explanation: 3 and 4 count.
Example 2:

Input: nums = [1], k = 2
Output: 0

Constraints:

1 <= nums.length <= 104
-100 <= nums[i], k <= 100`;
