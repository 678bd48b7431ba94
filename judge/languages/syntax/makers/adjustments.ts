/** Edits that add a little to an expression, or take from it. */
import type { Edit } from '../../edit.ts';
import { COSTS } from '../costs.ts';
import type { Dialect } from '../dialect.ts';
import { type Outline, replacing } from '../outline.ts';
import {
  assignmentsIn,
  binariesIn,
  type Binary,
  callsIn,
  indexingsIn,
  type Node,
  tight,
} from '../tree.ts';
import { mayBeNumber, roleAt, slotsOf } from './slots.ts';

function* slotEdits(outline: Outline, slot: Node): Generator<Edit> {
  const { wrappers } = outline.write;
  // Each wrapper copies, so a slice of the whole is of no more use.
  const inner = slot.text.replace(/\[::?\]$/, '');
  const wrapped = (wrapper: string) => wrapper.replace('$', () => inner);
  const isNumber = mayBeNumber(outline, slot);
  if (isNumber) {
    const base = /^[-+*]$/.test(slot.binary?.operator.text ?? '') ? slot.text : tight(slot);
    for (const sign of '+-')
      yield replacing(slot, `${base} ${sign} 1`, 'off-by-one', COSTS.offByOne);
    yield replacing(slot, `-${tight(slot)}`, 'change-sign', COSTS.sign);
  }
  const cost = COSTS.copy[roleAt(outline, slot) === 'container' ? 'container' : 'other'];
  if (slot.is.variable || slot.is.access)
    for (const wrapper of wrappers.container) yield replacing(slot, wrapped(wrapper), 'copy', cost);
  if (isNumber)
    for (const wrapper of wrappers.scalar)
      yield replacing(slot, wrapped(wrapper), 'convert', COSTS.convert);
}

function* termEdits({ node, left, operator, right }: Binary): Generator<Edit> {
  yield replacing(node, left.text, 'drop-term', COSTS.dropTerm.right);
  yield replacing(node, right.text, 'drop-term', COSTS.dropTerm.left);
  if (left.binary) yield replacing(left, `(${left.text})`, 'add-brackets', COSTS.brackets);
  if (right.binary) {
    const { to, text } = right.binary.left;
    yield replacing(
      { ...left, to },
      `(${left.text} ${operator.text} ${text})`,
      'add-brackets',
      COSTS.brackets,
    );
  }
}

export function* adjustments(outline: Outline, { callEdits }: Dialect): Generator<Edit> {
  const { nodes, write, words } = outline;
  for (const slot of slotsOf(outline)) if (!slot.is.number) yield* slotEdits(outline, slot);
  for (const binary of binariesIn(nodes)) {
    const operator = binary.operator.text;
    if (/^[-+*/%|&^]+$/.test(operator) && !words.joints.includes(operator))
      yield* termEdits(binary);
  }
  for (const {
    node,
    list: { indexing: outer },
    index,
  } of indexingsIn(nodes)) {
    if (outer)
      yield replacing(
        node,
        `${outer.list.text}[${index.text}][${outer.index.text}]`,
        'swap-indices',
        COSTS.swap.indices,
      );
  }
  for (const call of callsIn(nodes)) {
    if (words.calls.needless.test(call.name))
      for (const arg of call.args)
        yield replacing(call.node, tight(arg), 'drop-call', COSTS.call.dropped);
    yield* callEdits?.(call) ?? [];
  }
  for (const { target, operator, value } of assignmentsIn(nodes)) {
    if (operator.text !== '=' || !mayBeNumber(outline, value)) continue;
    for (const which of ['min', 'max'] as const)
      yield replacing(
        value,
        write.extreme(which, target.text, value.text),
        'keep-extreme',
        COSTS.keepExtreme,
      );
  }
}
