/** Puts JavaScript's errors in the user's terms. edits/crashing.ts reads them for the bug finder. */
import { showValue } from '../../base/json.ts';
import type { Calling } from '../../problem/calling.ts';
import type { Ending, Program } from '../../wasm/job.ts';
import { CompileError } from '../compile-error.ts';
import { missingDefinition } from '../missing-definition.ts';
import type { RunEnding } from '../runtime.ts';
import { correctLine } from './compile/error-lines.ts';
import { parseScript } from './compile/script.ts';

const HOST_GLOBAL = /'(window|document|prompt|alert|print|readline)' is not defined/;

export function interpret({ code, calling }: Program, ending: Ending): RunEnding {
  if (ending.kind === 'threw') {
    const line = correctLine(code, ending.message, ending.line);
    const advice =
      calling.kind !== 'stdio' && HOST_GLOBAL.test(ending.message)
        ? '\nThe sandbox has no web page and no prompt. Take the arguments, return the answer, and print with console.log.'
        : '';
    return { ...ending, line, message: ending.message + advice };
  }
  if (ending.kind === 'unreadable') throw new CompileError(ending.message, ending.line);
  const name = calling.kind === 'stdio' ? '' : calling.name;
  if (ending.kind === 'missing') throw missingIn(code, calling);
  if (ending.kind !== 'returned' || !ending.value.startsWith('{')) return ending;
  const shown = showValue(ending.value);
  if (shown === 'undefined') return { ...ending, nothing: true };
  if (!shown.startsWith('Promise {')) return ending;
  return {
    ...ending,
    advice: `${name} returned a Promise. Remove async and return the answer itself.`,
  };
}

function missingIn(code: string, calling: Calling): CompileError {
  const what = calling.kind;
  const defined = parseScript(code).tree.body.flatMap((node) => {
    if (node.type === 'FunctionDeclaration') return what === 'class' ? [] : [node.id];
    if (node.type === 'ClassDeclaration') return what === 'class' ? [node.id] : [];
    if (node.type !== 'VariableDeclaration') return [];
    return node.declarations
      .filter(({ init }) => init?.type.endsWith('FunctionExpression'))
      .flatMap(({ id }) => (id.type === 'Identifier' ? [id] : []));
  });
  return missingDefinition(
    calling,
    defined.map(({ name, loc }) => ({ name, line: loc?.start.line })),
  );
}
