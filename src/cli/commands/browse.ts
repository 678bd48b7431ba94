import { DEFAULT_LANGUAGE, type Language } from '../../../judge/languages/language.ts';
import { shownFor } from '../../../judge/languages/shown.ts';
import { starterOf } from '../../../judge/languages/starters.ts';
import { fieldsOf } from '../../../judge/problem/calling.ts';
import { otherTitle } from '../../../judge/problem/listing.ts';
import type { SuiteCase } from '../../../judge/problem/oracle.ts';
import type { Label } from '../../../judge/problem/scaling.ts';
import { storyOf } from '../../../judge/problem/statement.ts';
import { largeCasesOf, nameOf } from '../../../judge/problem/suite.ts';
import { showAnswer, showArgs } from '../../../judge/problem/typed/show-args.ts';
import { tracks } from '../../../problems/listings.ts';
import { libraryOf, type Opening, openProblem } from '../inputs.ts';
import { writeOutput } from '../output.ts';
import { field, inert, type Line, print, printJson, table } from '../terminal.ts';

export async function list({ json, ...opening }: Opening & { json?: boolean }): Promise<void> {
  const listings = (await libraryOf(opening)).list();
  if (json) return printJson(listings);
  const rows = listings.map((listing) => [
    [listing.number, listing.cses && `CSES ${listing.cses}`].filter(Boolean).join(', '),
    listing.id,
    listing.title,
    listing.difficulty,
    tracks[listing.track]?.title ?? 'Your own',
    otherTitle(listing) ?? '',
  ]);
  const [head, ...body] = table([
    ['No.', 'Id', 'Title', 'Difficulty', 'Track', 'Known as'],
    ...rows,
  ]);
  print([['dim', head]], ...body);
}

/** The solutions go unnamed, since a name may give the approach away. */
const labelLines = ({ n, solutions }: { n?: string; solutions: Label[] }): Line[] => [
  [['bold', '\nThe editorial’s solutions']],
  ...solutions.map(({ time, space }) => `  - time ${time}, space ${space}`),
  ...(n ? [`  Here n is ${n}.`] : []),
];

export async function show(id: string, options: Opening & { starter?: Language; json?: boolean }) {
  const { spec } = await openProblem(id, options);
  const { calling, constraints } = spec;
  if (options.starter) {
    const starter = starterOf(calling, options.starter);
    return options.json ? printJson({ starter }) : print(starter.trimEnd());
  }
  const story = storyOf(spec);
  const notes = spec.own?.notes;
  const { title, knownAs, number, cses, difficulty, examples } = spec;
  const functionName = calling.kind === 'stdio' ? undefined : calling.name;
  const solutions = shownFor(spec).flatMap(({ id, label }) => (label ? { id, ...label } : []));
  const labels = solutions.length > 0 && { n: spec.sizeMeaning, solutions };
  if (options.json) {
    const params = Object.keys(fieldsOf(calling));
    const about = { id: spec.id, title, knownAs, number, cses, difficulty, functionName, params };
    return printJson({ ...about, story, constraints, examples, notes, ...labels });
  }
  const { plainText } = await import('../plain-text.ts');
  const known = otherTitle(spec);
  const facts = [
    difficulty,
    number && `no. ${number}`,
    cses && `CSES ${cses}`,
    known && `known as ${known}`,
  ];
  print(
    [['bold', title], `  ${facts.filter(Boolean).join(', ')}\n`],
    plainText(story),
    ...examples.flatMap(({ args, expected, note, shown }, index): Line[] => [
      [['bold', `\nExample ${index + 1}`]],
      field('Input:', (shown?.input ?? showArgs(calling, args)).trimEnd()),
      field('Output:', shown?.output.trimEnd() ?? showAnswer(calling, JSON.stringify(expected))),
      ...(note ? [field('Note:', note)] : []),
    ]),
    ...(notes ?? []).map((note): Line => [['yellow', `\n${note}`]]),
    ...(constraints.length > 0 ? [[['bold', '\nConstraints']] satisfies Line] : []),
    ...constraints.map((constraint) => `  - ${constraint}`),
    ...(labels ? labelLines(labels) : []),
    ...(calling.kind === 'stdio' && calling.namedFiles
      ? [`\nA program may read ${calling.namedFiles.input} and write ${calling.namedFiles.output}.`]
      : []),
    `\nWrite ${functionName ?? 'a program that reads standard input'}. For a starter, add --starter ${DEFAULT_LANGUAGE}.`,
  );
}

export async function cases(
  id: string,
  { json, ...opening }: Opening & { json?: boolean },
): Promise<void> {
  const { spec, oracle } = await openProblem(id, opening);
  const suite = await oracle.suite();
  let count = 0;
  // Each is printed as it comes, since the large ones together may not fit in memory.
  function show(item: SuiteCase): void {
    const { group, expected } = item;
    const args = JSON.parse(item.args);
    count++;
    if (json) {
      const fields = { name: nameOf(item), group, args, expected: JSON.parse(expected) };
      return writeOutput(`${count > 1 ? ',' : ''}${inert(JSON.stringify(fields))}`);
    }
    // In this form the output is itself a cases file.
    const block = `// ${count}: ${group}\n${showArgs(spec.calling, args)}\nOutput: ${JSON.stringify(JSON.parse(expected))}`;
    print(count > 1 ? `\n${block}` : block);
  }
  if (json) writeOutput('[');
  suite.forEach(show);
  for await (const item of largeCasesOf(oracle)) show(item);
  if (json) print(']');
}
