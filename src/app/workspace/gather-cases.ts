import { messageOf } from '../../../judge/base/fault.ts';
import { ask, type ResultOf } from '../judging/client.ts';
import type { TitledCase } from './attempt.ts';
import type { OwnCase } from './own-cases.ts';

/** One text may hold several cases, or none. A refusal of the whole text is one more error. */
export const answerText = (problemId: string, text: string): Promise<ResultOf<'answer'>> =>
  ask('answer', { problemId }, text).catch((error) => [
    { kind: 'refused', error: messageOf(error) },
  ]);

/** The examples and the user's valid cases, with the reason why each other one cannot run. */
export async function gatherCases(problemId: string, own: OwnCase[]) {
  const [examples, ...answers] = await Promise.all([
    ask('examples', { problemId }),
    ...own.map(({ text }) => answerText(problemId, text)),
  ]);
  const cases: TitledCase[] = examples.map((item, i) => ({ ...item, title: `Example ${i + 1}` }));
  const refused: string[] = [];
  answers.forEach((items, index) => {
    items.forEach((item, part) => {
      const title = own[index].title + (items.length > 1 ? `.${part + 1}` : '');
      if (item.kind === 'refused') refused.push(`${title} was not run. ${item.error}`);
      else cases.push({ ...item, title });
    });
  });
  return { cases, refused };
}
