/**
 * QuickJS has two faults with `continue`. It skips the copying of a `for (let …)` loop's variables,
 * so closures from different turns share them. And it knows only the last of a loop's labels.
 * Leaving the loop's body with `break` means the same, and has neither fault.
 */
import type {
  AnyNode,
  ContinueStatement,
  LabeledStatement,
  Program as Tree,
  Statement,
} from 'acorn';
import { ancestor, findNodeAt } from 'acorn-walk';
import type MagicString from 'magic-string';

const BODY_LABEL = '$$turn';

type Loop = AnyNode & { body: Statement };

const isLoop = (node: AnyNode): node is Loop =>
  /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type);

/** Whether this is a label that the user did not write. */
export const isBodyLabel = (node: AnyNode): node is LabeledStatement =>
  node.type === 'LabeledStatement' && node.label.name.startsWith(BODY_LABEL);

/** Rewrites each `continue` that would meet a fault. No line moves. */
export function fixContinues(tree: Tree, script: MagicString): void {
  const labelled = new Set<Loop>();
  const capturing = new Map<Loop, boolean>();

  ancestor(tree, {
    ContinueStatement(node, _state, ancestors) {
      const { loop, byOuterLabel } = targetOf(node, ancestors as AnyNode[]);
      if (!capturing.has(loop)) capturing.set(loop, mayCaptureItsVariables(loop));
      if (!byOuterLabel && !capturing.get(loop)) return;

      const label = `${BODY_LABEL}${loop.start}`;
      if (!labelled.has(loop)) script.prependRight(loop.body.start, ` ${label}:`);
      labelled.add(loop);
      const lineEnds = script.original.slice(node.start, node.end).replace(/[^\n]/g, '');
      script.update(node.start, node.end, `break ${label};${lineEnds}`);
    },
  });
}

function targetOf({ label }: ContinueStatement, ancestors: AnyNode[]) {
  if (!label) return { loop: ancestors.findLast(isLoop)!, byOuterLabel: false };
  const at = ancestors.findLastIndex(
    (node) => node.type === 'LabeledStatement' && node.label.name === label.name,
  );
  const loop = ancestors.slice(at).find(isLoop)!;
  return { loop, byOuterLabel: ancestors[at + 1] !== loop };
}

function mayCaptureItsVariables(loop: Loop): boolean {
  if (loop.type !== 'ForStatement' || loop.init?.type !== 'VariableDeclaration') return false;
  return loop.init.kind === 'let' && !!findNodeAt(loop, undefined, undefined, makesClosure);
}

const makesClosure = (type: string, node: { type: string; name?: string }): boolean =>
  /Function|Class/.test(type) || node.name === 'eval';
