/** The checks that a person would add in front of an expression that fails. */
import type { Edit } from '../../edit.ts';
import { COSTS } from '../costs.ts';
import { gapsOf, topOf } from '../gaps.ts';
import { mayBeNumber } from '../makers/slots.ts';
import { clausesOf, replacing, returnedValues } from '../outline.ts';
import { closest, covers, functionAround, type Node } from '../tree.ts';
import { loopAround, type Scene } from './scene.ts';

/** The condition under which the expression works, and its negation. */
export type Check = [safe: string, unsafe: string];

export const TEST_FIRST = 'Decide what should happen in that case, and test for it first.';

/** What the function already returns comes first. */
function answersOf(scene: Scene, fn: Node): string[] {
  const { grammar, write } = scene;
  const own = returnedValues(scene, fn).filter(({ size }) => size <= 3);
  const type = grammar.types?.resultOf(fn);
  const plain = type
    ? grammar.types!.constantsOf(type)
    : [null, 0, false, true, -1, [], ''].map(write.literal);
  const isVoid = returnedValues(scene, fn).length === 0;
  const values = [...own.map(({ text }) => text), ...plain, ...grammar.paramsOf(fn).slice(0, 2)];
  return isVoid ? ['return'] : [...new Set(values)].map((value) => `return ${value}`);
}

export function putBefore(scene: Scene, node: Node, text: string, cost: number): Edit[] {
  const statement = closest(node, (one) => one.is.statement && !one.parent!.is.loopHead);
  const gap = gapsOf(scene).find(({ after }) => after === statement);
  return gap ? [{ kind: 'add-check', splices: gap.put(text), lines: [node.line], cost }] : [];
}

function* inConditions(scene: Scene, node: Node, [safe, unsafe]: Check): Generator<Edit> {
  const { write, conditions } = scene;
  const { clause: cost, loopTest } = COSTS.crash;
  const returned = returnedValues(scene, functionAround(node)).filter(
    (value) => value.binary && !mayBeNumber(scene, value),
  );
  const own = [...returned, ...conditions].findLast((test) => covers(test, node.from));
  const clauses = own ? clausesOf(scene, own) : [];
  const clause = clauses.find((one) => covers(one, node.from));
  if (clause) {
    const either = write.either(unsafe, clause.text);
    const isTight = clauses.length > 1 && !own!.text.includes(` ${write.or} `);
    yield replacing(clause, `${safe} ${write.and} ${clause.text}`, 'add-condition', cost);
    yield replacing(clause, isTight ? `(${either})` : either, 'add-condition', cost);
  }
  const test = loopTestAround(scene, node);
  if (test && test !== own && test.text !== safe && !test.text.includes(` ${write.or} `))
    yield replacing(test, `${test.text} ${write.and} ${safe}`, 'add-condition', loopTest);
}

export function loopTestAround({ conditions }: Scene, node: Node): Node | undefined {
  const loop = loopAround(node);
  return conditions.find(
    (test) => loop && closest(test, ({ is }) => is.statement || is.loop) === loop,
  );
}

export function* guardsOf(scene: Scene, node: Node, check: Check): Generator<Edit> {
  const { write, grammar } = scene;
  const [safe, unsafe] = check;
  const { conditional, exit, perExit, ifAtTop } = COSTS.crash;
  yield* inConditions(scene, node, check);

  const statement = closest(node, ({ is }) => is.statement);
  if (statement?.is.simple)
    yield replacing(statement, write.guard(safe, statement.text), 'make-conditional', conditional);

  const fn = functionAround(node);
  const answers = fn ? answersOf(scene, fn) : [];
  const exits = [...answers, ...(loopAround(node) ? ['continue', 'break'] : [])];
  const gap = gapsOf(scene).find(({ after }) => after === statement);
  const isAboutParameter = fn && grammar.paramsOf(fn).some((name) => unsafe.includes(name));
  const top = isAboutParameter ? topOf(scene, fn) : undefined;
  for (const [at, action] of exits.entries()) {
    const [text, cost] = [write.guard(unsafe, action), exit + perExit * at];
    const [kind, lines] = ['add-check' as const, [node.line]];
    if (top && at < answers.length)
      yield { kind, lines, splices: top.put(text), cost: cost + ifAtTop };
    if (gap) yield { kind, lines, splices: gap.put(text), cost };
  }
}
