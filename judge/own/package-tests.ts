/** Makes cases of a problem's examples and tests, and judges each as its package says. */
import type { Json } from '../base/json.ts';
import type { Case, Oracle, SuiteCase } from '../problem/oracle.ts';
import type { Example } from '../problem/spec.ts';
import { EXAMPLES_GROUP } from '../problem/suite.ts';
import { settingIn, stdioArgs } from '../problem/typed/case-setting.ts';
import type { OwnProblem, Test } from './format.ts';
import type { Check } from './package-checker.ts';

function asCase(group: string, args: Json[], expected: Json): SuiteCase {
  const text = JSON.stringify(args);
  return { group, args: text, expected: JSON.stringify(expected), work: text.length };
}

/** For each example, the test that it shows, if any. One that the user has edited shows none. */
function testsShownBy({ examples, tests }: OwnProblem): (Test | undefined)[] {
  const left = new Set(tests.filter(({ shown }) => shown));
  return examples.map(({ input, output }) =>
    [...left].find(
      (test) => test.shown!.input === input && test.shown!.output === output && left.delete(test),
    ),
  );
}

function exampleOf(test: Test): Example {
  const { input, output, isValid } = test.shown!;
  const expected = isValid ? output : test.output;
  const isAsShown = input === test.input && output === expected;
  return {
    args: stdioArgs(test.input, test),
    expected,
    note: '',
    ...(!isAsShown && { shown: { input, output } }),
  };
}

/** `typed` are the problem's examples, read as they stand. */
export function storedCases(problem: OwnProblem, typed: Example[], check: Check) {
  const { tests, obstacle, checker } = problem;
  const behind = testsShownBy(problem);
  const examples = typed.map((example, at) => (behind[at] ? exampleOf(behind[at]) : example));
  const shown = examples.map(({ args, expected }) => asCase(EXAMPLES_GROUP, args, expected));
  const hidden = tests
    .filter((test) => !behind.includes(test))
    .map((test) => asCase(test.group, stdioArgs(test.input, test), test.output));
  const lacksChecker = obstacle?.kind === 'checker' && !checker;
  const isStdio = !problem.signature.trim();

  /** Where the checker cannot run, why it would prove nothing to match the expected text. */
  function doubtAbout({ expected }: Case, example?: Example): string | undefined {
    if (!/\S/.test(JSON.parse(expected)))
      return 'This case’s answer is empty, so only a checker can judge it.';
    const isShown = example && (example.shown?.output ?? example.expected) === example.expected;
    if (obstacle?.isAnswerValid === false && !isShown) return 'Only a checker can judge this case.';
  }

  const checkCase: Oracle['check'] = async (item, actual) => {
    if (!isStdio) return check(item, actual);
    const at = shown.findIndex(
      ({ args, expected }) => args === item.args && expected === item.expected,
    );
    const doubt = lacksChecker && doubtAbout(item, examples[at]);
    if (doubt) return { kind: 'unjudged', why: `${doubt} ${obstacle.text}` };
    // A checker is given a sample's `.ans`, whatever its example shows.
    const expected =
      behind[at] && !lacksChecker ? JSON.stringify(behind[at].output) : item.expected;
    return check({ args: item.args, expected }, actual, settingIn(item.args).flags);
  };
  return { examples, shown, hidden, check: checkCase };
}
