import type { AnyNode, Program as Tree } from 'acorn';
import { full } from 'acorn-walk';
import MagicString from 'magic-string';
import { Refusal } from '../fault.ts';
import type { Solution } from '../language.ts';
import { KB, SOURCE_LIMIT } from '../limits.ts';
import type { Program } from '../sandbox/job.ts';
import { cleanText, exceedsBytes } from '../text.ts';
import { chooseLibraries } from './choose-libraries.ts';
import { CompileError } from './compile-error.ts';
import { rewriteModuleSyntax } from './modules.ts';
import { parseScript, parseSource } from './parse.ts';

/** Throws a {@link CompileError} for source that cannot run. Nothing here runs it. */
export async function compile(solution: Solution, functionName: string): Promise<Program> {
  if (exceedsBytes(solution.source, SOURCE_LIMIT)) {
    throw new Refusal(`The solution is larger than the limit of ${SOURCE_LIMIT / KB} KB.`);
  }
  const { code, tree } = await parseSource(cleanText(solution.source), solution.language);
  const script = new MagicString(code);
  try {
    rewriteModuleSyntax(tree, script);
    markDestructuring(tree, script);
    return { code: script.toString(), functionName, libraries: chooseLibraries(tree) };
  } catch (error) {
    throw error instanceof RangeError ? new CompileError('The code is nested too deeply.') : error;
  }
}

/**
 * QuickJS records no position for a destructuring declaration, and would blame its errors on an
 * earlier line. A statement in front records one, and compiles to nothing.
 */
function markDestructuring(tree: Tree, script: MagicString): void {
  full(tree, (node) => {
    for (const statement of statementsIn(node)) {
      if (statement.type !== 'VariableDeclaration') continue;
      if (statement.declarations.some(({ id }) => id.type !== 'Identifier')) {
        script.appendLeft(statement.start, '0;');
      }
    }
  });
}

function statementsIn(node: AnyNode): AnyNode[] {
  if (node.type === 'SwitchCase') return node.consequent;
  return node.type === 'Program' || node.type === 'BlockStatement' ? node.body : [];
}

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
