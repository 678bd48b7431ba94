import { expect, test } from 'vitest';
import { frontier, scratchFile } from '../support/command.ts';

const RIGHT = `function climbStairs(n) {
  let [a, b] = [1, 1];
  while (n--) [a, b] = [b, a + b];
  return a;
}`;

const explain = (source, ...flags) =>
  frontier(['explain', 'climbing-stairs', scratchFile('stairs.js', source), ...flags]);

const wrong = RIGHT.replace('a + b', 'a - b');

test('explain prints the verdict, then the repair with its diff', () => {
  const { status, stdout } = explain(wrong);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /Wrong Answer[^]*Findings\n {2}1\. All .* pass once an operator is changed on line 3\./,
  );
  expect(stdout).toMatch(/- +while .*a - b\];\n +\+ +while .*a \+ b\];/);
});

test('explain --json gives the repaired source', () => {
  const { status, json } = explain(wrong, '--json');
  expect([status, json.verdict]).toEqual([1, 'wrong-answer']);
  expect(json.findings[0]).toMatchObject({ kind: 'repair', lines: [3], fixed: RIGHT });
  expect(json.tried).toMatch(/tried \d+ small edits?\./);
});

test('explain calls a wrong approach one, and ends with hints', () => {
  const { stdout } = explain('const climbStairs = (n) => n;', '--hints', '2');
  expect(stdout).toMatch(
    /1\. None of the \d+ small edits tried repairs it, and it is right on 3 of 45/,
  );
  expect(stdout).toMatch(
    /Next\n.*by hand.*\n {2}Hint 1 of 3: .*\n {2}Hint 2 of 3: .*\n.*--hints 3/,
  );
});

test('explain finds nothing in an accepted solution', () => {
  expect(explain(RIGHT, '--json')).toMatchObject({
    status: 0,
    json: { verdict: 'accepted', findings: [] },
  });
});

test('explain says how an accepted solution grows, and show prints the labels', () => {
  const slow = RIGHT.replace(
    'while (n--)',
    'while (n--) for (let i = n; i >= 0; i--) if (i === 0)',
  );
  const { status, json } = explain(slow, '--json');
  expect([status, json.complexity]).toMatchObject([0, { time: 'n²', optimal: false }]);
  expect(explain(slow).stdout).toMatch(
    /\nYour time grows like n², and .* is possible\.\n[^]*Hint: /,
  );
  expect(frontier(['show', 'climbing-stairs']).stdout).toContain('- time O(n), space O(1)');
});
