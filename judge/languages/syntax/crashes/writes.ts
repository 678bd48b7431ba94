/** The places where a source gives a variable, or a field, a value. */
import type { Outline } from '../outline.ts';
import { closest, type Node } from '../tree.ts';
import { bodyOf, loopAround } from './scene.ts';

export interface Write {
  target: Node;
  statement: Node;
  /** The one in whose head it stands. */
  loop?: Node;
}

function isWritten({ grammar }: Outline, node: Node): boolean {
  const parent = node.parent!;
  if (parent.is.header || closest(node, ({ is }) => is.params)) return false;
  if (parent.assignment?.target === node) return true;
  if (parent.is.step && parent.children.some(({ text }) => /^(\+\+|--)$/.test(text))) return true;
  if (node.is.name) return !node.is.variable || !!grammar.scopeOf(node);
  return grammar.sidesOf(parent)?.[0].includes(node) ?? false;
}

export function writesTo(outline: Outline, text: string): Write[] {
  return outline.nodes.flatMap((target): Write | [] => {
    const isSame = target.text === text && (target.is.name || target.is.access);
    if (!isSame || target.parent!.is.function || !isWritten(outline, target)) return [];
    const statement = closest(target, ({ is }) => is.statement);
    const loop = loopAround(target);
    const isInHead = loop && target.from < bodyOf(loop).from;
    return statement ? { target, statement, loop: isInHead ? loop : undefined } : [];
  });
}

/** A name that a comprehension binds has no value at any step. */
export const isFleeting = ({ grammar }: Outline, { target }: Write): boolean =>
  !!(target.is.name && grammar.scopeOf(target)?.is.comprehension);
