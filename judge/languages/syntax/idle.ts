/** Code that does nothing, which no person would write on purpose. */
import type { Edit } from '../edit.ts';
import { COSTS } from './costs.ts';
import { removal, statementsOf } from './gaps.ts';
import { isPure, type Parsed } from './parsed.ts';
import { type Binary, covers, descendants, type Node, unwrapped } from './tree.ts';

const NOTHING = /^(0|""|''|\[\])$/;

function isNeutral(operator: string, { text }: Node): boolean {
  return /^[-+|^]$|^(<<|>>)$/.test(operator)
    ? NOTHING.test(text) && (operator !== '|' || text !== '0')
    : /^(\*|\/|\*\*)$/.test(operator) && text === '1';
}

/** It starts from a number, and so is never missing. */
const isNumber = ({ nodes, grammar }: Parsed, { text }: Node): boolean =>
  nodes.some(
    (node) =>
      node.is.name &&
      node.text === text &&
      grammar.scopeOf(node) &&
      grammar.initialOf(node)?.is.number,
  );

/** As `(low + low) / 2` is. */
function isOwnMiddle({ left, operator, right }: Binary): boolean {
  const added = unwrapped(left).binary;
  const isHalved = /^(\/\/?2|>>>?1)$/.test(operator.text + right.text);
  return isHalved && added?.operator.text === '+' && added.left.text === added.right.text;
}

function isIdle(parsed: Parsed, node: Node): boolean {
  const { assignment, binary, call, is, children } = node;
  const { joints, calls } = parsed.words;
  if (assignment) {
    const { target, operator, value } = assignment;
    return operator.text === '='
      ? target.text === value.text
      : isNeutral(operator.text.slice(0, -1), value);
  }
  if (binary) {
    const { left, operator, right } = binary;
    if (joints.includes(operator.text) && [left, right].some(({ text }) => /^true$/i.test(text)))
      return true;
    if (operator.text === parsed.write.or && left.is.variable && right.text === '0') return true;
    if (operator.text === '??') return isNumber(parsed, left);
    const isSame = left.text === right.text && isPure(parsed, left);
    const areNumbers = left.is.number && right.is.number && /[<>=]/.test(operator.text);
    return (
      isNeutral(operator.text, right) ||
      isOwnMiddle(binary) ||
      (isSame && !/^[+*]$/.test(operator.text)) ||
      !!(areNumbers && operator.text !== '<<')
    );
  }
  if (call?.args.length === 2)
    return calls.needless.test(call.name) && call.args[1].text === call.args[0].text;
  return !!is.effect && /^[<>=!]=/.test(children[0]?.binary?.operator.text ?? '');
}

export const countIdle = (parsed: Parsed): number =>
  parsed.nodes.filter((node) => isIdle(parsed, node)).length;

const dropping = (parsed: Parsed, statement: Node): Edit => ({
  kind: 'drop-statement',
  splices: [removal(parsed, statement)],
  lines: [statement.line],
  cost: COSTS.drop.short,
});

/** An edit inside an `if` of one statement may work only by switching it off. This takes it out instead. */
export function dropAround(parsed: Parsed, at: number): Edit | undefined {
  const owner = statementsOf(parsed).findLast((node) => node.is.control && covers(node, at));
  if (!owner || owner.is.loop) return undefined;
  if (descendants(owner).filter(({ is }) => is.statement).length !== 2) return undefined;
  return dropping(parsed, owner);
}

export function dropOn(parsed: Parsed, line: number): Edit | undefined {
  const statement = statementsOf(parsed).find((node) => node.line === line);
  return statement && !statement.is.declaration ? dropping(parsed, statement) : undefined;
}
