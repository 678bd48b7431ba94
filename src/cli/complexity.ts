import type { Complexity } from '../../judge/explain/complexity/complexity.ts';
import { measureComplexity } from '../../judge/explain/complexity/measure.ts';
import type { Accepted } from '../../judge/explain/complexity/witness.ts';
import type { Judge } from '../../judge/judging/judge.ts';
import type { SubmitReport } from '../../judge/judging/verdict.ts';
import type { Solution } from '../../judge/languages/language.ts';
import { EXIT } from './exit.ts';
import { faultIn } from './failure.ts';
import { print, printJson } from './terminal.ts';

/** What `explain` says of an accepted solution. The headline is printed as soon as it is known. */
export async function reportComplexity(
  judge: Judge,
  solution: Solution,
  accepted: Accepted & Pick<SubmitReport, 'verdict' | 'warnings'>,
  json?: boolean,
) {
  let complexity: Complexity | undefined;
  function onPart(part: Complexity): void {
    complexity = part;
    if (!json) print([['bold', `\n${part.headline}`]]);
  }
  const fault = await faultIn('measuring its growth', async () => {
    complexity = await measureComplexity(judge, solution, accepted, onPart);
  });
  const { verdict, warnings } = accepted;
  if (json) printJson({ verdict, findings: [], complexity, fault, warnings });
  else if (complexity) {
    const { details, memory, better } = complexity;
    const sentences = [...details, memory?.text, better && `Hint: ${better.hint}`];
    print(...sentences.flatMap((text) => (text ? `  ${text}` : [])));
  }
  return fault === undefined ? EXIT.done : EXIT.fault;
}
