import { type JsonText, showValue, typeOfValue } from '../base/json.ts';
import { DEFAULT_GAS_LIMIT, HEAP_LIMIT } from '../base/limits.ts';
import { showBytes, showGas } from '../base/text.ts';
import type { Definition } from '../problem/problem.ts';
import type { Ending } from '../wasm/job.ts';
import type { Case, Finding } from './verdict.ts';

export const gasLimitOf = (definition: Definition): number =>
  definition.gasLimit ?? DEFAULT_GAS_LIMIT;

/** Decides what a run of the function means for a case. */
export function grade(
  definition: Definition,
  item: Case,
  ending: Exclude<Ending, { kind: 'no-function' | 'halted' }>,
  loaded: boolean,
): Finding {
  const where = loaded ? '' : ' This happened in top-level code, before the judge’s call.';
  switch (ending.kind) {
    case 'returned': {
      const actual = ending.value;
      const complaint = checkAnswer(definition, item, actual);
      if (complaint === undefined) return { verdict: 'accepted', actual };
      const message = adviceOn(definition, item, actual) ?? (complaint || undefined);
      return { verdict: 'wrong-answer', actual, message };
    }
    case 'threw':
      return {
        verdict: 'runtime-error',
        message: [ending.message, adviceOnError(ending.message), where.trim()]
          .filter(Boolean)
          .join('\n'),
        line: ending.line,
      };
    case 'out-of-gas': {
      const limit = showGas(gasLimitOf(definition));
      return { verdict: 'time-limit', message: `The case used all of its ${limit} gas.${where}` };
    }
    case 'out-of-memory': {
      const limit = showBytes(HEAP_LIMIT);
      return {
        verdict: 'memory-limit',
        message: `The run asked for more than ${limit} of heap. Look for a very large table, or a queue that swells because a search revisits its states.${where}`,
      };
    }
  }
}

/** Nothing if `actual` is right. Otherwise the reason, which is empty where it is only "it differs". */
export function checkAnswer(
  { check }: Definition,
  { args, expected }: Case,
  actual: JsonText,
): string | undefined {
  if (actual === expected) return undefined;
  if (!check || typeOfValue(actual) === 'other') return '';
  return check(JSON.parse(actual), JSON.parse(expected), ...JSON.parse(args));
}

function adviceOn(
  { functionName, params, answerIn }: Definition,
  { args }: Case,
  actual: JsonText,
): string | undefined {
  if (answerIn !== undefined && actual === JSON.stringify(JSON.parse(args)[answerIn])) {
    return `${Object.keys(params)[answerIn]} is unchanged. Change it in place: what ${functionName} returns is ignored.`;
  }
  const shown = showValue(actual);
  if (shown.startsWith('Promise {')) {
    return `${functionName} returned a Promise. Remove async and return the answer itself.`;
  }
  if (shown === 'undefined') return `${functionName} returned nothing.`;
}

function adviceOnError(message: string): string | undefined {
  if (
    /'(process|window|document|set(Timeout|Interval)|prompt|alert)' is not defined/.test(message)
  ) {
    return 'The sandbox has no host. Take the arguments, return the answer, and print with console.log.';
  }
}
