import { messageOf } from '../../../judge/base/fault.ts';
import type { RefusedCase } from '../../../judge/problem/typed/read-cases.ts';
import { ask, type ResultOf } from '../judging/client.ts';
import type { TitledCase, TitledInput } from './attempt.ts';
import { keptOutput } from './kept-outputs.ts';
import type { OwnCase } from './own-cases.ts';

/** A refusal of the whole text is one more error. */
const asRefused = (error: unknown): RefusedCase[] => [{ kind: 'refused', error: messageOf(error) }];

/** One text may hold several cases, or none. */
export const answerText = (problemId: string, text: string): Promise<ResultOf<'answer'>> =>
  ask('answer', { problemId }, text).catch(asRefused);

/** The same, but a case need not have an answer. */
export const readText = (problemId: string, text: string): Promise<ResultOf<'readInput'>> =>
  ask('readInput', { problemId }, text).catch(asRefused);

/** What Run judges, what it only runs, and the reason why each other case cannot run. */
export async function gatherCases(problemId: string, own: OwnCase[]) {
  const [examples, ...answers] = await Promise.all([
    ask('examples', { problemId }),
    ...own.map(({ text }) => readText(problemId, text)),
  ]);
  const cases: TitledCase[] = examples.map((item, i) => ({ ...item, title: `Example ${i + 1}` }));
  const inputs: TitledInput[] = [];
  const refused: string[] = [];
  answers.forEach((items, index) => {
    const { name } = own[index];
    items.forEach((item, part) => {
      const title = own[index].title + (items.length > 1 ? `.${part + 1}` : '');
      if (item.kind === 'refused') return refused.push(`${title} was not run. ${item.error}`);
      if (item.kind === 'answered') return cases.push({ ...item, name, title });
      const { args, digest, claimed, objection, note } = item;
      const expected = claimed ?? keptOutput(problemId, item);
      // A typed output is changed where it was typed.
      const keeping = claimed ? undefined : { digest };
      if (expected && !objection)
        cases.push({ kind: 'answered', args, expected, fair: true, name, title, note, keeping });
      else inputs.push({ args, expected, name, title, note: objection ?? note, keeping });
    });
  });
  return { cases, inputs, refused };
}
