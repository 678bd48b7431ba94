/** The edits that may make a right program fast enough. */
import type { Edit } from '../../edit.ts';
import { putBeside, removal, statementsOf } from '../gaps.ts';
import { type Parsed, within } from '../parsed.ts';
import type { Node } from '../tree.ts';
import { cure, freshName, replaced, type Speed } from './speed.ts';
import { isChanged, isSetIn, loopsAround } from './uses.ts';

export const printsIn = (parsed: Parsed, { prints }: Speed): Node[] =>
  statementsOf(parsed).filter(({ is, text }) => is.effect && prints.test(text));

/** What is printed may be the answer, so what surely is not goes first. */
function* withoutLogging(parsed: Parsed, speed: Speed): Generator<Edit> {
  const all = printsIn(parsed, speed);
  for (const dropped of [all.filter(({ text }) => speed.logs.test(text)), all]) {
    const named = dropped.find((one) => loopsAround(one).length > 0) ?? dropped[0];
    const splices = dropped.map((one) => removal(parsed, one));
    if (named) yield cure('drop-logging', splices, dropped, 'costly-logging', named.text);
  }
}

const RESULTS: [call: RegExp, name: string][] = [
  [/^max/, 'largest'],
  [/^min/, 'smallest'],
  [/^(sum|accumulate)$/, 'total'],
  [/^sorted$/, 'ordered'],
  [/^set$/i, 'members'],
];

/** A pass that gives the same at every turn is made once, before its loops. */
function* hoistings(parsed: Parsed, speed: Speed): Generator<Edit> {
  for (const node of parsed.nodes) {
    const [, result] = RESULTS.find(([call]) => call.test(node.call?.name ?? '')) ?? [];
    if (!result || !speed.passOf(node)) continue;
    const names = within(parsed, node).flatMap(({ is, text }) => (is.variable ? text : []));
    const isSteadyIn = (loop: Node) =>
      !names.some((name) => isSetIn(parsed, loop, name)) &&
      !within(parsed, loop).some(
        (use) => names.includes(use.text) && isChanged(parsed, speed, use),
      );
    const loop = loopsAround(node).findLast(isSteadyIn);
    if (!loop) continue;
    const name = freshName(parsed, result);
    const splices = [
      ...putBeside(parsed, loop, 'before')(speed.declare(name, node.text)),
      replaced(node, name),
    ];
    yield cure('hoist', splices, [node], 'repeated-pass', node.text);
  }
}

export const curesOf = (parsed: Parsed, speed: Speed): Edit[] => [
  ...withoutLogging(parsed, speed),
  ...hoistings(parsed, speed),
  ...speed.cures(parsed),
];
