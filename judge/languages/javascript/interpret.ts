/** The one place where the words of JavaScript's errors are read. */
import { showValue } from '../../base/json.ts';
import type { Ending, Program } from '../../wasm/job.ts';
import { CompileError } from '../compile-error.ts';
import type { RunEnding } from '../runtime.ts';
import { correctLine } from './compile/error-lines.ts';
import { parseScript } from './compile/script.ts';

const HOST_GLOBAL = /'(process|window|document|set(Timeout|Interval)|prompt|alert)' is not defined/;

export function interpret({ code, calling }: Program, ending: Ending): RunEnding {
  if (ending.kind === 'threw') {
    const line = correctLine(code, ending.message, ending.line);
    const advice =
      calling.kind !== 'stdio' && HOST_GLOBAL.test(ending.message)
        ? '\nThe sandbox has no host. Take the arguments, return the answer, and print with console.log.'
        : '';
    return { ...ending, line, message: ending.message + advice };
  }
  const name = calling.kind === 'stdio' ? '' : calling.name;
  if (ending.kind === 'missing') throw missingDefinition(code, name, calling.kind);
  if (ending.kind !== 'returned' || !ending.value.startsWith('{')) return ending;
  const shown = showValue(ending.value);
  if (shown === 'undefined') return { ...ending, nothing: true };
  if (!shown.startsWith('Promise {')) return ending;
  return {
    ...ending,
    advice: `${name} returned a Promise. Remove async and return the answer itself.`,
  };
}

function missingDefinition(code: string, wanted: string, what: string): CompileError {
  const defined = parseScript(code).tree.body.flatMap((node) => {
    if (node.type === 'FunctionDeclaration') return what === 'class' ? [] : [node.id];
    if (node.type === 'ClassDeclaration') return what === 'class' ? [node.id] : [];
    if (node.type !== 'VariableDeclaration') return [];
    return node.declarations
      .filter(({ init }) => init?.type.endsWith('FunctionExpression'))
      .flatMap(({ id }) => (id.type === 'Identifier' ? [id] : []));
  });
  const missing = `No ${what} named ${wanted} was found.`;
  if (defined.length === 0) return new CompileError(`${missing} Define it at the top level.`);

  const near = defined.filter(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  const suspects = near.length > 0 ? near : defined.slice(0, 5);
  const names = suspects.map(({ name }) => name).join(', ');
  return suspects.length === 1
    ? new CompileError(`${missing} Rename ${names} to ${wanted}.`, suspects[0].loc?.start.line)
    : new CompileError(`${missing} Rename the main one of these: ${names}.`);
}
