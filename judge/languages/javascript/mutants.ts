import type { AnyNode } from 'acorn';
import { full } from 'acorn-walk';
import { clip } from '../../base/text.ts';
import type { Mutant } from '../runtime.ts';
import { parseScript } from './compile/script.ts';

const SWAPS: Record<string, string[]> = {
  '<': ['<='],
  '<=': ['<'],
  '>': ['>='],
  '>=': ['>'],
  '===': ['!=='],
  '!==': ['==='],
  '&&': ['||'],
  '||': ['&&'],
  '+': ['-'],
  '-': ['+'],
};

const isExit = (node: AnyNode): boolean => /^(Return|Continue|Break)Statement$/.test(node.type);

const isConstant = (node: AnyNode | null): boolean =>
  node?.type === 'Literal' ||
  (node?.type === 'UnaryExpression' && isConstant(node.argument)) ||
  (node?.type === 'ArrayExpression' && node.elements.every(isConstant));

/** Copies of `source` with one small change each: an operator, a number, a guard or a direction. */
export function mutants(source: string): Mutant[] {
  const found: Mutant[] = [];
  const textOf = (node: AnyNode) => source.slice(node.start, node.end).replace(/\s+/g, ' ');
  function change(
    node: AnyNode,
    to: string,
    about = `${clip(textOf(node), 30)} → ${to}`,
    { start, end } = node,
  ): void {
    const { line, column } = node.loc!.start;
    found.push({
      id: `${line}:${column + 1} ${about}`,
      source: source.slice(0, start) + to + source.slice(end),
    });
  }

  full(parseScript(source).tree, (node) => {
    if (node.type === 'BinaryExpression' || node.type === 'LogicalExpression') {
      const { left, right, operator } = node;
      const start = source.indexOf(operator, left.end);
      for (const other of SWAPS[operator] ?? []) {
        change(right, other, `${operator} → ${other}`, {
          ...node,
          start,
          end: start + operator.length,
        });
      }
      if (operator === '&&' || operator === '||') {
        // A chain's inner links get their own turn.
        for (const side of [left, right].filter(({ type }) => type !== 'LogicalExpression')) {
          change(side, String(operator === '&&'));
        }
      }
    } else if (node.type === 'Literal' && typeof node.value === 'number') {
      change(node, String(node.value > 1 ? node.value - 1 : 1 - node.value));
    } else if (node.type === 'IfStatement' && isExit(node.consequent)) {
      change(node.test, 'false', 'guard dropped');
    } else if (node.type === 'ArrayExpression' && node.elements.length > 1 && isConstant(node)) {
      const items = node.elements as AnyNode[];
      // The numbers within one direction are mutated as numbers.
      if (items.length === 2 && items[0].type !== 'ArrayExpression') return;
      for (const item of items) {
        change(
          item,
          `[${items
            .filter((other) => other !== item)
            .map(textOf)
            .join()}]`,
          `${clip(textOf(item), 30)} dropped`,
          node,
        );
      }
    }
  });
  return found;
}
