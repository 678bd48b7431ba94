import MagicString from 'magic-string';
import { Refusal } from '../../../base/fault.ts';
import { KB, SOURCE_LIMIT } from '../../../base/limits.ts';
import { cleanText, exceedsBytes } from '../../../base/text.ts';
import type { Definition } from '../../../problem/problem.ts';
import type { Program } from '../../../wasm/job.ts';
import type { Solution } from '../../language.ts';
import { chooseLibraries } from './choose-libraries.ts';
import { CompileError } from './compile-error.ts';
import { markDestructuring } from './error-lines.ts';
import { rewriteModuleSyntax } from './modules.ts';
import { parseScript, parseSource } from './parse.ts';

/** Throws a {@link CompileError} for source that cannot run. Nothing here runs it. */
export async function compile(
  solution: Solution,
  { functionName, params, answerIn }: Definition,
): Promise<Program> {
  if (exceedsBytes(solution.source, SOURCE_LIMIT)) {
    throw new Refusal(`The solution is larger than the limit of ${SOURCE_LIMIT / KB} KB.`);
  }
  const { code, tree } = await parseSource(
    withoutFence(cleanText(solution.source)),
    solution.language,
  );
  const script = new MagicString(code);
  try {
    rewriteModuleSyntax(tree, script);
    markDestructuring(tree, script);
    const trees = Object.values(params).flatMap(({ kind }, index) =>
      kind === 'tree' ? index : [],
    );
    const libraries = chooseLibraries(tree, trees.length > 0 ? ['TreeNode'] : []);
    return { code: script.toString(), functionName, trees, answerIn, libraries };
  } catch (error) {
    throw error instanceof RangeError ? new CompileError('The code is nested too deeply.') : error;
  }
}

/** Code copied from a chat often brings its Markdown fence. The lines stay, so numbers match. */
const withoutFence = (source: string): string =>
  source.replace(/^(\s*)```\w*[ \t]*(\n[^]*\n)[ \t]*```\s*$/, '$1$2');

/** For a program that ran and turned out not to define its function. */
export function missingFunction({ code, functionName }: Program): CompileError {
  const defined = parseScript(code).tree.body.flatMap((node) => {
    if (node.type === 'FunctionDeclaration') return [node.id];
    if (node.type !== 'VariableDeclaration') return [];
    return node.declarations
      .filter(({ init }) => init?.type.endsWith('FunctionExpression'))
      .flatMap(({ id }) => (id.type === 'Identifier' ? [id] : []));
  });
  const missing = `No function named ${functionName} was found.`;
  if (defined.length === 0) return new CompileError(`${missing} Define it at the top level.`);

  const near = defined.filter(({ name }) => name.toLowerCase() === functionName.toLowerCase());
  const suspects = near.length > 0 ? near : defined.slice(0, 5);
  const names = suspects.map(({ name }) => name).join(', ');
  return suspects.length === 1
    ? new CompileError(
        `${missing} Rename ${names} to ${functionName}.`,
        suspects[0].loc?.start.line,
      )
    : new CompileError(`${missing} Rename the main one of these: ${names}.`);
}
