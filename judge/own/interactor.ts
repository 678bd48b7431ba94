/** An interactive problem of the user's own. See docs/interactive.md. */
import type { OwnProblem } from './format.ts';
import { INTERACTIVE } from './import/notes.ts';

/** A whole problem to start from: find a number from 1 to 100 in seven questions. */
export const INTERACTOR_STARTER = {
  source: `// \`input\` is the case's text: the secret, which the program never sees.
const secret = Number(input);
let asked = 0;

// What the program reads first.
say('100');

// Called with each line that the program prints. What it returns is the reply.
function answer(line) {
  const [kind, value] = line.split(/\\s+/);
  const guess = Number(value);
  if (kind === '!') return guess === secret ? accept() : reject(\`The number was \${secret}.\`);
  if (kind !== '?' || !Number.isInteger(guess)) reject('Print "? x" to ask, or "! x" to answer.');
  if (++asked > 7) reject('Only 7 questions are allowed.');
  return secret < guess ? '<' : '>=';
}
`,
  secret: '37',
  layout: 'x',
  limits: '1 <= x <= 100',
};

/** Saved problems record this in no other way than by how their obstacle begins. */
const OPENING = INTERACTIVE.slice(0, INTERACTIVE.search(/[.,]/));

/** It came from elsewhere as an interactive problem, with no interactor that runs here. */
export const wantsInteractor = ({ obstacle, interactor }: OwnProblem): boolean =>
  interactor === undefined && !!obstacle?.text.startsWith(OPENING);

/** An interactor decides everything. The obstacle stays saved, for when it is removed. */
export function obstacleOf(problem: OwnProblem): OwnProblem['obstacle'] {
  if (wantsInteractor(problem)) return { kind: 'all', text: INTERACTIVE };
  return interactorOf(problem) === undefined ? problem.obstacle : undefined;
}

export const interactorOf = ({ signature, interactor }: OwnProblem): string | undefined =>
  signature.trim() ? undefined : interactor;

const fenced = (text: string): string => text.trimEnd().replace(/^/gm, '    ');

/** The samples of an imported problem are dialogues and no secrets, so they move into its statement. */
export function withInteractor(problem: OwnProblem): OwnProblem {
  const { source, secret, layout, limits } = INTERACTOR_STARTER;
  const dialogues = problem.examples.filter(
    ({ output }) => wantsInteractor(problem) && output.trim(),
  );
  const kept = problem.examples.filter((one) => one.input.trim() && !dialogues.includes(one));
  const told = dialogues.map(
    ({ input, output }, at) =>
      `## Sample interaction ${at + 1}\n\nThe judge says:\n\n${fenced(input)}\n\nThe program says:\n\n${fenced(output)}`,
  );
  const isBare = kept.length === 0 && !problem.layout?.trim() && !problem.limits.trim();
  return {
    ...problem,
    ...(isBare && { layout, limits }),
    interactor: source,
    statement: [problem.statement, ...told].filter(Boolean).join('\n\n'),
    examples: kept.length > 0 ? kept : [{ input: secret, output: '' }],
  };
}
