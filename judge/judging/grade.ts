import { Refusal } from '../base/fault.ts';
import type { JsonText } from '../base/json.ts';
import { showBytes, showGas } from '../base/text.ts';
import { DEFAULT_LANGUAGE, gasLimitOf, LANGUAGES, wordIn } from '../languages/language.ts';
import type { RunEnding } from '../languages/runtime.ts';
import type { Calling } from '../problem/calling.ts';
import type { Case } from '../problem/oracle.ts';
import type { Problem } from '../problem/problem.ts';
import type { Dialogue } from '../wasm/dialogue.ts';
import type { Ruling } from './verdict.ts';

/** Decides what a run of the program means for a case. */
export async function grade(
  { spec, oracle }: Problem,
  item: Case,
  ending: Exclude<RunEnding, { kind: 'halted' }>,
  loaded: boolean,
  language = DEFAULT_LANGUAGE,
): Promise<Ruling> {
  const where = loaded ? '' : ' This happened in top-level code, before the judge’s call.';
  switch (ending.kind) {
    case 'returned': {
      const { value: actual, nothing, advice } = ending;
      const checked = await oracle.check(item, actual);
      if (checked.kind === 'right') return { verdict: 'accepted', actual };
      if (checked.kind === 'unjudged') return { verdict: 'unjudged', actual, message: checked.why };
      const message =
        adviceOn(spec.calling, item, actual, nothing ? wordIn(language, 'nothing') : undefined) ??
        advice ??
        checked.why;
      return { verdict: 'wrong-answer', actual, message, nothing };
    }
    case 'threw': {
      const message = `${ending.message}\n${where.trim()}`.trimEnd();
      return { verdict: 'runtime-error', message, line: ending.line, error: ending.error };
    }
    case 'out-of-gas':
      return {
        verdict: 'time-limit',
        message: `The case used all of its ${showGas(gasLimitOf(spec, language))} gas.${where}`,
      };
    case 'out-of-memory':
      return {
        verdict: 'memory-limit',
        message: `The run asked for more than ${showBytes(LANGUAGES[language].memoryLimit)} of memory. Look for a very large table, or a queue that swells because a search revisits its states.${where}`,
      };
  }
}

/** Nothing where the program crashed or ran into a limit, and had broken no rule before it did. */
export function gradeDialogue({ end }: Dialogue, ending: RunEnding): Ruling | undefined {
  if (end.kind === 'failed') throw new Refusal(`The problem’s interactor failed. ${end.why}`);
  if (ending.kind !== 'returned') {
    const hasRunOn = ending.kind !== 'threw' && end.kind === 'rejected';
    return hasRunOn ? { verdict: 'wrong-answer', actual: '""', message: end.why } : undefined;
  }
  const { value: actual, advice } = ending;
  if (end.kind === 'accepted') return { verdict: 'accepted', actual };
  return { verdict: 'wrong-answer', actual, message: [end.why, advice].filter(Boolean).join('\n') };
}

function adviceOn(
  calling: Calling,
  { args }: Case,
  actual: JsonText,
  /** The language's word for it, if that is what was returned. */
  nothing?: string,
): string | undefined {
  if (calling.kind === 'stdio') return actual === '""' ? 'The program printed nothing.' : undefined;
  if (calling.kind === 'class' || calling.inverse) return undefined;
  const { name, params, answerIn } = calling;
  if (calling.isCounted)
    return `The answer is the first items of ${Object.keys(params)[answerIn!]}, as many as ${name} returns.`;
  if (answerIn !== undefined && actual === JSON.stringify(JSON.parse(args)[answerIn])) {
    return `${Object.keys(params)[answerIn]} is unchanged. Change it in place: what ${name} returns is ignored.`;
  }
  return nothing ? `${name} returned ${nothing}.` : undefined;
}
