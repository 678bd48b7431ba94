/** Outputs that the user has made the expected ones. Each goes by its input, whichever case holds that. */
import { SvelteMap } from 'svelte/reactivity';
import type { JsonText } from '../../../judge/base/json.ts';
import type { Unanswered } from '../../../judge/problem/typed/any-input.ts';
import { LARGE } from '../results/excerpt.ts';
import { thisTab } from '../state/texts.svelte.ts';
import { toast } from '../state/toasts.svelte.ts';

type Named = Pick<Unanswered, 'digest'>;

/** Large ones last as long as this tab, as large inputs do. */
const held = new SvelteMap<string, JsonText>();

const nameOf = ({ digest }: Named): string => `expected/${digest}`;

export const keptOutput = (problemId: string, input: Named): JsonText | undefined =>
  held.get(problemId + nameOf(input)) ?? (thisTab.get(problemId, nameOf(input))?.text || undefined);

/** One that is forgotten or only held is stored as an empty text, so that no older copy comes back. */
function setOutput(problemId: string, input: Named, output = ''): void {
  const name = nameOf(input);
  const isHeld = output.length > LARGE;
  if (isHeld) held.set(problemId + name, output);
  else held.delete(problemId + name);
  thisTab.set(problemId, name, isHeld ? '' : output, 'edit');
}

/** Without an `output`, the one that was kept is forgotten. */
export function keepOutput(problemId: string, input: Named, output?: JsonText): void {
  const before = keptOutput(problemId, input);
  setOutput(problemId, input, output);
  const message = !output
    ? 'Run now shows the output, with nothing to compare.'
    : output.length > LARGE
      ? 'Run now expects this output. It is too large to save, and stays until you reload.'
      : 'Run now expects this output.';
  toast(message, { label: 'Undo', run: () => setOutput(problemId, input, before) });
}
