import { expect, test } from 'vitest';
import { checkerStarter } from '../../../judge/languages/starters.ts';
import { listingOf, newProblem } from '../../../judge/own/format.ts';
import { importFiles } from '../../../judge/own/import/import.ts';
import { openOwnProblem } from '../../../judge/own/problem.ts';
import { openPool } from '../../support/judging.ts';
import { asFiles, SPLIT } from '../../support/packages.ts';

const pool = openPool();
const cpp = (source) => ({ source, language: 'cpp' });
const { 'output_validator/check.py': _, ...BARE } = SPLIT;

async function withChecker(files) {
  const inFolder = Object.entries(files).map(([name, text]) => [`output_validator/${name}`, text]);
  return (await importFiles(asFiles({ ...BARE, ...Object.fromEntries(inFolder) }), 'given'))[0];
}

/** With the modes that were built for it. */
function opened(own) {
  const modes = [];
  const build = (runtime, request, signal) => {
    modes.push(request.mode);
    return pool.build(runtime, request, signal);
  };
  return { modes, ...openOwnProblem(own, listingOf(own), { ...pool, build }) };
}

const FIVE = { args: '["5\\n"]', expected: '"2 3\\n"' };

test('a package’s checker runs with its header, and is checked only once it crashes', async () => {
  const { oracle, modes } = opened(
    await withChecker({
      build: '#!/bin/sh\ng++ -O2 -DWRONG=43 check.cc -o run\n',
      'validate.h': `#include <sys/stat.h>
// It is as long as real ones, which are built in another way.${'.'.repeat(40_000)}
int rand() { return 0; }
bool isFolder(const char* path) { struct stat facts; return !stat(path, &facts) && S_ISDIR(facts.st_mode); }
int word() { char text[20]; scanf("%19s", text); try { return std::stoi(text); } catch (...) { exit(WRONG); } }`,
      'check.cc': `#include "validate.h"
int main(int, char** argv) {
  int n, a = word(), b = word();
  if (!isFolder(argv[3]) || isFolder(argv[1]) || !fscanf(fopen(argv[1], "r"), "%d", &n)) return 1;
  if (100 / a && a + b == n + rand()) return 42;
  fprintf(fopen((argv[3] + std::string("judgemessage.txt")).c_str(), "w"), "The sum is %d.", a + b);
  return WRONG;
}`,
    }),
  );
  const check = (output) => oracle.check(FIVE, JSON.stringify(output));
  expect(await Promise.all(['1 4', '1 5', 'one four'].map(check))).toEqual([
    { kind: 'right' },
    { kind: 'wrong', why: 'The sum is 6.' },
    { kind: 'wrong' },
  ]);
  expect(modes).toEqual(['optimised']);
  expect(await check('0 5')).toEqual({
    kind: 'unjudged',
    why: expect.stringContaining('checker failed on line 5'),
  });
});

test('one with an unchanged testlib.h is called as testlib expects', async () => {
  const { oracle } = opened(
    await withChecker({
      'testlib.h': `#define OK_EXIT_CODE 0
int registerTestlibCmd(char** argv) { int n; fscanf(fopen(argv[2], "r"), "%d", &n); return n; }`,
      'check.cpp':
        '#include "testlib.h"\nint main(int, char** argv) { return registerTestlibCmd(argv); }',
    }),
  );
  const checked = await Promise.all(
    [0, 1, 2, 3, 42].map((status) => oracle.check(FIVE, `"${status}"`)),
  );
  expect(checked.map(({ kind }) => kind)).toEqual([
    'right',
    'wrong',
    'wrong',
    'unjudged',
    'unjudged',
  ]);
});

test.each([
  [{ 'a.cpp': '#include "validation.h"\nint main() {}' }, 'needs validation.h'],
  [{ 'a.cpp': 'int main() {}', 'b.cpp': 'int main() {}' }, 'several programs'],
  [{ 'a.cpp': 'int main() {}', build: 'make all' }, 'by a script'],
])('one that cannot be built says why: %#', async (files, words) => {
  expect((await withChecker(files)).obstacle.text).toContain(words);
});

test('a function’s reference and checker may be C++, which gets typed values', async () => {
  const written = {
    title: 'Peak',
    signature: 'peak(nums: int[]): int',
    examples: [{ input: 'nums = [1, 2]', output: '1' }],
  };
  const starter = checkerStarter(opened(newProblem('', written)).spec.calling, 'cpp');
  const { oracle, modes } = opened(
    newProblem('', {
      ...written,
      reference: cpp(
        'int peak(vector<int>& a) { return max_element(a.begin(), a.end()) - a.begin(); }',
      ),
      checker: cpp(
        starter.replace('return "";', 'return nums[output] < nums[answer] ? "Too low." : "";'),
      ),
    }),
  );
  const item = await oracle.solve('[[7,1,7]]');
  expect([item.expected, await oracle.check(item, '2'), await oracle.check(item, '1')]).toEqual([
    '0',
    { kind: 'right' },
    { kind: 'wrong', why: 'Too low.' },
  ]);
  expect(modes).toEqual(['optimised', 'optimised']);
});
