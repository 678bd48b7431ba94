import { Refusal } from '../base/fault.ts';
import { clip } from '../base/text.ts';
import type { Calling } from '../problem/calling.ts';
import { widenedFor } from '../problem/shapes/static-type.ts';
import type { Example } from '../problem/spec.ts';
import { parseLiteral } from '../problem/typed/literal.ts';
import { readCases } from '../problem/typed/read-cases.ts';
import type { OwnProblem } from './format.ts';

const ended = (text: string): string => (text === '' || text.endsWith('\n') ? text : `${text}\n`);

/** Throws a `Refusal` that names the first one that cannot be read. */
export const examplesOf = ({ examples, interactor }: OwnProblem, calling: Calling): Example[] =>
  examples.map(({ input, output }, index) => {
    if (calling.kind === 'stdio')
      return {
        args: [ended(input)],
        expected: interactor === undefined ? ended(output) : '',
        note: '',
      };
    const refuse = (why: string) => new Refusal(`Example ${index + 1}: ${why}`);
    const [read, ...more] = readCases(calling, input);
    if (!read || more.length > 0) throw refuse('its input must hold exactly one case.');
    if (read.kind === 'refused') throw refuse(read.error);
    const answer = parseLiteral(output.trim());
    if (answer.kind === 'fault')
      throw refuse(
        `its output, "${clip(output.trim(), 40)}", is not a value such as 3, "a" or [1, 2].`,
      );
    return { args: read.args, expected: answer.value, note: '' };
  });

/** Most languages write every integer alike, so only an example may show that one needs 64 bits. */
export function widened(calling: Calling, examples: Example[]): Calling {
  if (calling.kind !== 'function') return calling;
  const params = Object.entries(calling.params).map(([name, shape], at) => [
    name,
    widenedFor(
      shape,
      examples.map(({ args }) => args[at]),
    ),
  ]);
  const answers = examples.map(({ expected }) => expected);
  return {
    ...calling,
    params: Object.fromEntries(params),
    ...(calling.returns && { returns: widenedFor(calling.returns, answers) }),
  };
}
