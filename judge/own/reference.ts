/** What must hold before a user's own reference, or a brute force, is believed. */
import type { JsonText } from '../base/json.ts';
import { clip } from '../base/text.ts';
import type { Calling } from '../problem/calling.ts';
import type { Case, Oracle } from '../problem/oracle.ts';
import { showAnswer } from '../problem/typed/show-args.ts';
import type { OwnProblem } from './format.ts';
import type { Inputs, Unread } from './limits/inputs.ts';

/** How it contradicts an example, if it does. `solve` gives nothing for one that is too costly for it. */
export async function disagreementOf(
  calling: Calling,
  examples: Case[],
  solve: (args: JsonText) => Promise<JsonText | undefined>,
  check: Oracle['check'],
): Promise<string | undefined> {
  for (const [index, example] of examples.entries()) {
    const given = await solve(example.args);
    if (!given || (await check(example, given)).kind !== 'wrong') continue;
    const [gave, says] = [given, example.expected].map((text) =>
      clip(showAnswer(calling, text).trim(), 60),
    );
    return `gives ${gave} for example ${index + 1}, whose output is ${says}.`;
  }
}

/** Each follows "a limit that". */
export const UNREAD: Record<Unread['why'], string> = {
  'not-understood': 'was not understood',
  broken: 'an example does not keep to',
  'seldom-met': 'random inputs seldom meet',
};

/** Why inputs that are drawn from its limits might not be valid, and so prove nothing. */
export function doubtAboutLimits({ limits }: OwnProblem, inputs: Inputs): string | undefined {
  if (!limits.trim())
    return 'No hidden cases are made, since it has no limits to say which inputs are valid. Edit it to give some, or a generator.';
  const [first] = inputs.unread();
  if (first)
    return `No hidden cases are made, since they could break a limit that ${UNREAD[first.why]}: “${clip(first.line, 100)}”. Edit it to reword or remove that line, or to give a generator.`;
  return inputs.flaw && `No hidden cases are made, since its layout cannot be used. ${inputs.flaw}`;
}
