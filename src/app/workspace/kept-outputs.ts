/** Outputs that the user has made the expected ones. Each goes by its input, whichever case holds that. */
import type { JsonText } from '../../../judge/base/json.ts';
import type { Unanswered } from '../../../judge/problem/typed/any-input.ts';
import { thisTab } from '../state/texts.svelte.ts';
import { replaceText } from './replace-text.ts';
import type { Texts } from './texts.ts';

type Named = Pick<Unanswered, 'digest'>;

const nameOf = ({ digest }: Named): string => `expected/${digest}`;

/** One that was forgotten is an empty text. */
export const keptOutput = (problemId: string, input: Named): JsonText | undefined =>
  thisTab.get(problemId, nameOf(input))?.text || undefined;

function change(texts: Texts, input: Named, after: JsonText, message: string): void {
  const name = nameOf(input);
  replaceText(texts, { name, before: texts.get(name)?.text ?? '', after, cause: 'edit' }, message);
}

export const keepOutput = (texts: Texts, input: Named, output: JsonText): void =>
  change(texts, input, output, 'Run now expects this output.');

export const forgetOutput = (texts: Texts, input: Named): void =>
  change(texts, input, '', 'Run now shows the output, with nothing to compare.');
