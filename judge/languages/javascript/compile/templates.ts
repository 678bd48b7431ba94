/**
 * QuickJS turns a template's values into strings only once it has them all, so a later one that
 * changes a list also changes what an earlier one shows. A template of its own fixes the text at once.
 */
import type { AnyNode, Program as Tree } from 'acorn';
import { ancestor, findNodeAt } from 'acorn-walk';
import type MagicString from 'magic-string';

export function fixTemplates(tree: Tree, script: MagicString): void {
  ancestor(tree, {
    TemplateLiteral(node, _state, ancestors) {
      const parent = ancestors.at(-2) as AnyNode;
      if (parent.type === 'TaggedTemplateExpression' && parent.quasi === node) return;
      const { expressions } = node;
      const last = expressions.findLastIndex(
        (value, at) =>
          at > 0 &&
          findNodeAt(value, undefined, undefined, (_, inner) => mayChangeList(inner as AnyNode)),
      );
      for (const { start, end } of expressions.slice(0, Math.max(last, 0)))
        script.appendLeft(start, '`${').prependRight(end, '}`');
    },
  });
}

function mayChangeList(node: AnyNode): boolean {
  switch (node.type) {
    case 'CallExpression':
    case 'NewExpression':
    case 'AwaitExpression':
    case 'YieldExpression':
      return true;
    case 'AssignmentExpression':
      return node.left.type === 'MemberExpression';
    case 'UpdateExpression':
      return node.argument.type === 'MemberExpression';
    default:
      return node.type === 'UnaryExpression' && node.operator === 'delete';
  }
}
