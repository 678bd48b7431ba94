import type { Language } from '../../../judge/languages/language.ts';
import { otherTitle, TRACKS } from '../../../judge/problem/listing.ts';
import { constraintsOf, showArgs, starterOf } from '../../../judge/problem/signature.ts';
import { readStatement } from '../../../judge/problem/statement.ts';
import { generateSuite } from '../../../judge/problem/suite.ts';
import { catalogue } from '../../../problems/index.ts';
import { openProblem } from '../inputs.ts';
import { field, type Line, print, printJson, table } from '../terminal.ts';

export function list({ json }: { json?: boolean }): void {
  if (json) return printJson(catalogue);
  const rows = catalogue.map((listing) => [
    String(listing.number ?? ''),
    listing.id,
    listing.title,
    listing.difficulty,
    TRACKS[listing.track],
    otherTitle(listing) ?? '',
  ]);
  const [head, ...body] = table([
    ['No.', 'Id', 'Title', 'Difficulty', 'Track', 'Known as'],
    ...rows,
  ]);
  print([['dim', head]], ...body);
}

export async function show(id: string, options: { starter?: Language; json?: boolean }) {
  const problem = await openProblem(id);
  if (options.starter) {
    const starter = starterOf(problem, options.starter);
    return options.json ? printJson({ starter }) : print(starter.trimEnd());
  }
  const { story } = readStatement(problem.statement);
  const constraints = constraintsOf(problem);
  const { title, knownAs, number, difficulty, functionName, examples } = problem;
  if (options.json) {
    const params = Object.keys(problem.params);
    const about = { id: problem.id, title, knownAs, number, difficulty, functionName, params };
    return printJson({ ...about, story, constraints, examples });
  }
  const known = otherTitle(problem);
  const facts = [difficulty, number && `no. ${number}`, known && `known as ${known}`];
  print(
    [['bold', title], `  ${facts.filter(Boolean).join(', ')}\n`],
    story,
    ...examples.flatMap(({ args, expected, note }, index): Line[] => [
      [['bold', `\nExample ${index + 1}`]],
      field('Input:', showArgs(problem, args)),
      field('Output:', JSON.stringify(expected)),
      field('Note:', note),
    ]),
    [['bold', '\nConstraints']],
    ...constraints.map((constraint) => `  - ${constraint}`),
    `\nWrite ${functionName}. For a starter: frontier show ${problem.id} --starter js`,
  );
}

export async function cases(id: string, { json }: { json?: boolean }): Promise<void> {
  const problem = await openProblem(id);
  const suite = generateSuite(problem).map(({ group, args, expected }) => ({
    group,
    args: JSON.parse(args),
    expected: JSON.parse(expected),
  }));
  if (json) return printJson(suite);
  // In this form the output is itself a cases file.
  const blocks = suite.map(
    ({ group, args, expected }, index) =>
      `// ${index + 1}: ${group}\n${showArgs(problem, args)}\nOutput: ${JSON.stringify(expected)}`,
  );
  print(blocks.join('\n\n'));
}
