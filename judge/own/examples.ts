import { Refusal } from '../base/fault.ts';
import { clip } from '../base/text.ts';
import type { Calling } from '../problem/calling.ts';
import type { Example } from '../problem/spec.ts';
import { parseLiteral } from '../problem/typed/literal.ts';
import { readCases } from '../problem/typed/read-cases.ts';
import type { OwnProblem } from './format.ts';

const ended = (text: string): string => (text === '' || text.endsWith('\n') ? text : `${text}\n`);

/** Throws a `Refusal` that names the first one that cannot be read. */
export const examplesOf = ({ examples }: OwnProblem, calling: Calling): Example[] =>
  examples.map(({ input, output }, index) => {
    if (calling.kind === 'stdio')
      return { args: [ended(input)], expected: ended(output), note: '' };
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
