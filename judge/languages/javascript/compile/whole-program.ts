/** What only a program on standard input needs. No line moves. */
import type { Program } from 'acorn';
import { ancestor, simple } from 'acorn-walk';
import type MagicString from 'magic-string';

/** `readFileSync(0).toString()` need not go by way of bytes. */
export function readTextDirectly(tree: Program, code: MagicString): void {
  simple(tree, {
    MemberExpression({ object, property }) {
      if (property.type !== 'Identifier' || property.name !== 'toString') return;
      if (object.type !== 'CallExpression' || object.arguments.length !== 1) return;
      if (code.original.slice(object.callee.start, object.callee.end).endsWith('readFileSync'))
        code.appendLeft(object.arguments[0].end, ", 'utf8'");
    },
  });
}

/** A script cannot wait at its top level, so one that does becomes the body of a function. */
export function allowTopLevelAwait(tree: Program, code: MagicString): void {
  let waits = false;
  const notice = (path: { type: string }[]) =>
    void (waits ||= !path.some(({ type }) => type.includes('Function')));
  ancestor(tree, {
    AwaitExpression: (_node, _state, path) => notice(path),
    ForOfStatement: (node, _state, path) => node.await && notice(path),
  });
  if (!waits) return;
  if (code.original.startsWith('#!')) code.update(0, 2, '//');
  code
    .prepend('(async () => {')
    .append('\n})().catch((error) => process.nextTick(() => { throw error; }));');
}
