/** What the makers of C++'s traps share. None is reported unless avoiding it makes failing cases pass. */
import { type TrapEdit, trapEdit } from '../../../syntax/makers/traps.ts';
import type { Outline } from '../../../syntax/outline.ts';
import { type Call, callsIn, type Node, type Span } from '../../../syntax/tree.ts';
import { isDefinition, layersOf } from '../declarations.ts';
import type { trapWords } from '../trap-words.ts';

export const trap: TrapEdit<keyof typeof trapWords> = trapEdit;

export const callsOf = ({ nodes }: Outline, names: RegExp): Call[] =>
  callsIn(nodes).filter(({ name }) => names.test(name));

/** Variables and parameters, where they are declared. */
export const definitionsIn = ({ nodes }: Outline): Node[] =>
  nodes.filter((node) => isDefinition(node) && !layersOf(node).includes('Function'));

/** The places within a span where a pattern matches. */
export const matchesIn = ({ from, text, line }: Span, pattern: RegExp): Span[] =>
  [...text.matchAll(pattern)].map(({ 0: found, index }) => ({
    from: from + index,
    to: from + index + found.length,
    text: found,
    line: line + text.slice(0, index).split('\n').length - 1,
  }));

const CHANGING =
  /^(push|pop|emplace|insert|erase|clear|assign|resize|swap|append|begin|fill|memset|sort|reverse)/;

/** This use of a variable may change it, or a part of it. */
export function mayChange(use: Node): boolean {
  let node = use;
  while (node.parent!.is.access && node.parent!.children[0] === node) node = node.parent!;
  const parent = node.parent!;
  const call = parent.call ?? (parent.type === 'ArgList' ? parent.parent!.call : undefined);
  if (call) return CHANGING.test(call.name) && (!!parent.call || !call.receiver);
  return parent.assignment?.target === node || !!parent.is.step;
}

export function usesOf({ nodes, spend }: Outline, name: Node, scope: Node): Node[] {
  spend(nodes.length / 5);
  return nodes.filter(
    ({ is, text, from }) =>
      is.variable && text === name.text && scope.from <= from && from < scope.to,
  );
}
