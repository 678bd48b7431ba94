/**
 * QuickJS gives a function's body its own copies of the parameters, so a closure in a default value
 * does not share them: in `(n = 0, add = () => n++) => (add(), n)`, `n` stays 0. Declared in the
 * body instead, they are shared.
 */
import { type AnyNode, type Function as FunctionNode, tokenizer, tokTypes } from 'acorn';
import { findNodeAt, simple } from 'acorn-walk';
import { analyze, type Scope } from 'eslint-scope';
import type MagicString from 'magic-string';

/** The name of the list that takes the parameters' place. */
export const GIVEN = '$$given';

/** No line moves. */
export function fixParameters(tree: AnyNode, script: MagicString): void {
  const suspects: FunctionNode[] = [];
  simple(tree, {
    Function: (node) =>
      void (!node.generator && node.params.some(hasClosure) && suspects.push(node)),
  });
  if (suspects.length === 0) return;
  const scopes = analyze(tree as never, { ecmaVersion: 2025, sourceType: 'module' });
  for (const node of suspects) {
    if (sharesAChange(node, scopes.acquire(node as never, true)!)) declareInBody(node, script);
  }
}

const hasClosure = (param: AnyNode): boolean =>
  param.type !== 'Identifier' &&
  !!findNodeAt(param, undefined, undefined, (type) => type.includes('Function'));

const sharesAChange = ({ body }: FunctionNode, scope: Scope): boolean =>
  scope.variables.some(
    ({ defs, references }) =>
      defs[0]?.type === 'Parameter' &&
      references.some((use) => use.isWrite() && !use.init) &&
      references.some(
        ({ from, identifier }) => from !== scope && identifier.range![0] < body.start,
      ),
  );

function declareInBody({ type, params, body, end }: FunctionNode, script: MagicString): void {
  const paramsEnd = params.at(-1)!.end;
  const between = script.original.slice(paramsEnd, body.start);
  const isBlock = body.type === 'BlockStatement';
  const head = isBlock
    ? between
    : between.slice(0, [...tokenizer(between, { ecmaVersion: 2025 })].find(isArrow)!.end);
  const arrow = type === 'ArrowFunctionExpression' ? '=>' : '';
  script
    .appendLeft(params[0].start, `...${GIVEN})${arrow}{var [`)
    .update(
      paramsEnd,
      paramsEnd + head.length,
      `]=${GIVEN};${isBlock ? '' : 'return('}${head.replace(/[^\n]/g, '')}`,
    )
    .appendLeft(end, isBlock ? '}' : ')}');
}

const isArrow = ({ type }: { type: unknown }): boolean => type === tokTypes.arrow;
