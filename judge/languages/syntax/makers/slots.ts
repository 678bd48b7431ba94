/** The places that hold one whole value: an argument, an index, a side of a comparison and so on. */
import { knownAt, type Outline } from '../outline.ts';
import type { Node } from '../tree.ts';
import type { Variable } from '../variables.ts';

export const slotsOf = ({ grammar, nodes, variables }: Outline): Node[] =>
  nodes.filter((node) => {
    const { parent, is, text } = node;
    if (!parent || !is.value || is.function || text.includes('\n')) return false;
    if (variables.some((one) => one.node === node)) return false;
    const isCompared = /^[<>=!]/.test(parent.binary?.operator.text ?? '');
    return (
      grammar.isAssigned(node) ||
      isCompared ||
      parent.is.holder ||
      parent.is.list ||
      parent.indexing?.index === node
    );
  });

export const roleAt = (outline: Outline, node: Node): Variable['role'] | undefined =>
  knownAt(outline, node.from).find(({ name }) => name === node.text)?.role;

const givesTruth = ({ words }: Outline, operator: string): boolean =>
  /^[<>=!]=*$/.test(operator) ||
  words.joints.includes(operator) ||
  words.searches.includes(operator);

function hasOtherType({ grammar: { types } }: Outline, node: Node): boolean {
  const type = types?.of(node);
  return !!type && types!.roleOf(type) !== 'scalar';
}

export const mayBeNumber = (outline: Outline, node: Node): boolean =>
  !node.is.nonNumeric &&
  !hasOtherType(outline, node) &&
  !(node.binary && givesTruth(outline, node.binary.operator.text)) &&
  (roleAt(outline, node) ?? 'scalar') === 'scalar';
