import type { Problem } from '../../../judge/problem/problem.ts';
import type { Answered } from '../../../judge/problem/typed/answer-cases.ts';
import { showAnswer } from '../../../judge/problem/typed/show-args.ts';
import { EXIT } from '../exit.ts';
import { type Opening, openProblem, readOwnCases } from '../inputs.ts';
import { inputLines, pathLine } from '../results.ts';
import { field, type Line, print, printJson } from '../terminal.ts';

export async function solve(
  id: string,
  file: string,
  { json, ...opening }: Opening & { json?: boolean },
) {
  const problem = await openProblem(id, opening);
  const cases = await readOwnCases(problem, file);
  if (json) {
    printJson(
      cases.map((item) => (item.kind === 'refused' ? { error: item.error } : answerJson(item))),
    );
  } else {
    cases.forEach((item, index) => {
      const lines =
        item.kind === 'refused' ? [field('Refused', item.error)] : answerLines(problem, item);
      print([['bold', `Case ${index + 1}`]], ...lines);
    });
  }
  return cases.some((item) => item.kind === 'refused') ? EXIT.refused : EXIT.done;
}

const answerJson = ({ args, expected, path, note }: Answered) => ({
  args: JSON.parse(args),
  expected: JSON.parse(expected),
  path,
  note,
});

function answerLines(
  problem: Problem,
  { args, expected, path, note, conclusion }: Answered,
): Line[] {
  return [
    inputLines(problem, args),
    field('Answer', showAnswer(problem.spec.calling, expected)),
    ...(path ? [pathLine(problem, args, path)] : []),
    ...(conclusion ? [field('Why', conclusion)] : []),
    ...(note ? [field('Note', note)] : []),
  ];
}
