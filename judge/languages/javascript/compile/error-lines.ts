/** QuickJS records no position for a few operations, and would blame another line for their errors. */
import type { AnyNode, Program as Tree } from 'acorn';
import { full } from 'acorn-walk';
import { analyze } from 'eslint-scope';
import type MagicString from 'magic-string';
import { parseScript } from './script.ts';

/** A statement in front of a destructuring records a position, and compiles to nothing. */
export function markDestructuring(tree: Tree, script: MagicString): void {
  full(tree, (node) => {
    for (const statement of statementsIn(node)) {
      const declaration = statement.type === 'ForOfStatement' ? statement.left : statement;
      if (declaration.type !== 'VariableDeclaration') continue;
      if (declaration.declarations.some(({ id }) => id.type !== 'Identifier')) {
        script.appendLeft(statement.start, '0;');
      }
    }
  });
}

function statementsIn(node: AnyNode): AnyNode[] {
  if (node.type === 'SwitchCase') return node.consequent;
  return node.type === 'Program' || node.type === 'BlockStatement' ? node.body : [];
}

/** For an assignment to a constant, the nearest line that makes one. Other lines stand. */
export function correctLine(code: string, message: string, line?: number): number | undefined {
  const name = /^TypeError: '(.+)' is read-only$/.exec(message)?.[1];
  if (!name || !line) return line;
  const { scopes } = analyze(parseScript(code).tree as never, {
    ecmaVersion: 2025,
    sourceType: 'module',
  });
  const lines = scopes
    .flatMap((scope) => scope.set.get(name) ?? [])
    .filter(
      ({ defs: [definition] }) =>
        definition?.type === 'Variable' && definition.parent.kind === 'const',
    )
    .flatMap(({ references }) => references.filter((use) => use.isWrite() && !use.init))
    .map(({ identifier }) => identifier.loc!.start.line);
  return lines.sort((a, b) => Math.abs(a - line) - Math.abs(b - line))[0] ?? line;
}
