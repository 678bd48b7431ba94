/** How the `check` of a user's own problem is called. A typed language cannot take values of any type. */
import type { JsonText } from '../base/json.ts';
import { type Calling, functionCall, type FunctionCalling, resultsOf } from '../problem/calling.ts';
import { anything, type Shape, text } from '../problem/shapes/shape.ts';
import { type Language, LANGUAGES } from './language.ts';

export interface CheckerCalling {
  calling: FunctionCalling;
  argsOf(args: JsonText, output: JsonText, answer: JsonText): JsonText;
}

const allOf = (shape: Shape): FunctionCalling =>
  functionCall('check', { input: shape, output: shape, answer: shape }, shape);

/** It gets the function's own parameters, and then the two results. */
function besideParams(calling: FunctionCalling, result: Shape): CheckerCalling {
  const params = Object.entries(calling.params).map(([name, shape]) => [
    name.replace(/^(output|answer)$/, '$&_'),
    shape,
  ]);
  const all = { ...Object.fromEntries(params), output: result, answer: result };
  return {
    calling: functionCall('check', all, text()),
    argsOf: (args, output, answer) => `${args.slice(0, -1)},${output},${answer}]`,
  };
}

export function checkerCallingOf(calling: Calling, language: Language): CheckerCalling {
  const { isTyped } = LANGUAGES[language];
  if (isTyped && calling.kind === 'function') {
    const [result] = resultsOf(calling, []);
    // One of the input's nodes is no value by itself.
    if (result && !(result.kind === 'int' && result.as)) return besideParams(calling, result);
  }
  const argsOf: CheckerCalling['argsOf'] = (args, output, answer) => {
    if (calling.kind === 'stdio')
      return `[${JSON.stringify(JSON.parse(args)[0])},${output},${answer}]`;
    // The calls of a class have no one type, so they come as JSON.
    return isTyped ? JSON.stringify([args, output, answer]) : `[${args},${output},${answer}]`;
  };
  return { calling: allOf(isTyped ? text() : anything()), argsOf };
}
