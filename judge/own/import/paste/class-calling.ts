/** How a class is called, from its starter and the lists of calls in its examples. */
import type { Json } from '../../../base/json.ts';
import type { Declaration } from '../../../languages/declarations.ts';
import type { Starter } from '../../../languages/starter-signature.ts';
import { type Called, type Read, settled, unknownTypeIn, written } from './declared.ts';
import type { Value } from './values.ts';

export const isListOfCalls = ([names, lists]: Value[]): boolean =>
  Array.isArray(names?.value) &&
  Array.isArray(lists?.value) &&
  (names.name ? /^[A-Z]\w+$/ : /^[a-z]\w+$/i).test(String(names.value[0])) &&
  names.value.every((name) => typeof name === 'string') &&
  lists.value.every((list) => list === null || Array.isArray(list));

const asValues = (values: (Json | undefined)[]): Value[] =>
  values.map((value) => ({ value, source: JSON.stringify(value) ?? '' }));

/** A call with no arguments may be written as `null` or `[null]`. */
function argumentsAt(lists: Value, at: number): Json[] {
  const list = (lists.value as Json[][])[at] ?? [];
  return list.length === 1 && list[0] === null ? [] : list;
}

export function callClass(starter: Starter | undefined, { inputs, outputs }: Read): Called {
  const calls = inputs.flatMap(([names, lists], example) =>
    (names.value as string[]).map((name, at) => ({
      name,
      args: argumentsAt(lists, at),
      result: (outputs[example][0]?.value as Json[] | undefined)?.[at],
    })),
  );
  const owner = calls[0].name;
  const declared =
    starter?.functions.map((one) => (one.isConstructor ? { ...one, name: owner } : one)) ?? [];
  const names = new Set([
    owner,
    ...declared.map(({ name }) => name),
    ...calls.map(({ name }) => name),
  ]);
  const [made, ...methods] = [...names].map((name): Declaration => {
    const own = calls.filter((call) => call.name === name);
    const given = declared.find((one) => one.name === name);
    const results = own.map(({ result }) => result);
    const hasFractions = inputs.some(([, lists]) =>
      /\d\.\d/.test(lists.source.replace(/"[^"]*"/g, '')),
    );
    const params =
      given?.params ??
      own[0]?.args.map((_, at) => ({ name: `arg${at + 1}`, type: undefined })) ??
      [];
    const isVoid = !given?.returns && results.every((result) => result === null);
    const hasPoint = outputs.some(([output]) =>
      /\d\.\d/.test(output?.source.replace(/"[^"]*"/g, '')),
    );
    const returns = isVoid ? 'void' : settled(given?.returns, asValues(results));
    return {
      name,
      params: params.map((param, at) => ({
        name: param.name,
        type: settled(
          hasFractions ? param.type?.replace('number', 'float') : param.type,
          asValues(own.map(({ args }) => args[at])),
        ),
      })),
      returns: hasPoint && given?.returns === 'number' ? 'float' : returns,
    };
  });
  return {
    signature: [written(made, true), ...methods.map((method) => written(method))].join('\n'),
    examples: inputs.map((values, at) => ({
      input: values
        .map(({ source }) => source.replace(/(?<=[[,] ?)\[null\](?=[,\]])/g, '[]'))
        .join('\n'),
      output: outputs[at][0]?.source ?? '',
    })),
    answers: methods.map(({ returns }) => returns!).filter((type) => type !== 'void'),
    obstacle: unknownTypeIn([made, ...methods]),
  };
}
