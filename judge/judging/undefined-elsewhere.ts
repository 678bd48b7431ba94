/** Undefined behaviour may give a plain wrong answer on one input, and be caught only on another. */
import { clip } from '../base/text.ts';
import type { Calling } from '../problem/calling.ts';
import type { Case } from '../problem/oracle.ts';
import { showArgs } from '../problem/typed/show-args.ts';
import { spread } from './spread.ts';
import type { CaseResult } from './verdict.ts';

const TRIED = { cases: 400, characters: 300, gas: 1e5 };

/** The first line at which a small case ends in a runtime error, as a sentence. */
export async function faultElsewhere(
  calling: Calling,
  suite: Case[],
  judgeCases: (cases: (Case & { callLimit: number })[]) => AsyncIterable<CaseResult>,
): Promise<string | undefined> {
  const small = suite.filter(({ args }) => args.length <= TRIED.characters);
  const cases = [...small.slice(0, TRIED.cases / 4), ...spread(small.slice(TRIED.cases / 4))]
    .slice(0, TRIED.cases)
    .map(({ args, expected }) => ({ args, expected, callLimit: TRIED.gas }));
  for await (const result of judgeCases(cases)) {
    if (result.verdict !== 'runtime-error' || !result.line) continue;
    const input = clip(showArgs(calling, JSON.parse(result.args)).trimEnd(), 200);
    return `Line ${result.line}: it fails there on another input. ${result.message}\nThat input is:\n${input}`;
  }
}
