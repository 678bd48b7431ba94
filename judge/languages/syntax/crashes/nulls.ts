/** A value that stands for none was used as if it were one. */
import type { Crash } from '../../crash.ts';
import type { Edit } from '../../edit.ts';
import { COSTS } from '../costs.ts';
import { namesIn, replacing } from '../outline.ts';
import { isPure, within } from '../parsed.ts';
import {
  closest,
  descendants,
  functionAround,
  lastLineOf,
  type Node,
  sibling,
  unwrapped,
  valuesIn,
} from '../tree.ts';
import { guardsOf, loopTestAround, TEST_FIRST } from './guards.ts';
import { explainMiss, missOf, tellMiss } from './misses.ts';
import { callsAt, originOf, stepAfter, tellOrigin } from './origins.ts';
import {
  code,
  fieldOf,
  functionNamed,
  linesAmong,
  onlyOne,
  rootOf,
  type Scene,
  sentences,
} from './scene.ts';
import {
  atCrash,
  atStep,
  EQUALITY,
  isNothing,
  isReached,
  showValue,
  type State,
  type Value,
  valueOf,
} from './values.ts';
import type { Write } from './writes.ts';

const MOST_EXITS = 4;

/** Something is taken from it, and is what the error names. */
function isOwner({ fault, rules }: Scene, node: Node): boolean {
  const parent = node.parent!;
  if (parent.text === `*${node.text}`) return true;
  if (!parent.is.access || parent.children[0] !== node || node.text === rules.self) return false;
  const field = fieldOf(parent);
  const isOptional = parent.children[1].text === '?.';
  return !isOptional && (!field || !fault.name || field.text === fault.name);
}

/** It is worked with, and not only tested, kept or handed on. */
function isOperand(scene: Scene, node: Node): boolean {
  const { grammar, words } = scene;
  const { binary, assignment, is, parent, indexing } = node.parent!;
  if (binary)
    return !EQUALITY.test(binary.operator.text) && !words.joints.includes(binary.operator.text);
  if (assignment && assignment.operator.text !== '=') return true;
  const call = parent?.call;
  if (call?.args.includes(node))
    return !functionNamed(scene, call.name) && !words.calls.addition.test(call.name);
  const targets = grammar.isAssigned(node) ? (grammar.sidesOf(node.parent!)?.[0] ?? []) : [];
  const isTakenApart = targets.some(({ is, text }) => is.pattern || text === ',');
  return isTakenApart || grammar.isIterated(node) || !!is.subscript || indexing?.index === node;
}

/** The function of the program's own that gave nothing to the statement at a step. */
async function emptyHanded(scene: Scene, step: number, wanted?: Node) {
  const run = scene.run!;
  const names = callsAt(scene, step).flatMap(({ node, name }) =>
    wanted && node !== wanted ? [] : name,
  );
  const own = run.stepAt(step).depth;
  const exits = [];
  const after = step === run.last ? run.end : stepAfter(run, step);
  for (let at = step + 1; at < after; at++) {
    const { site, depth, exit } = run.stepAt(at);
    if (exit === 'return' && depth === own + 1 && names.includes(site.within)) exits.push(at);
  }
  for (const at of exits.slice(-MOST_EXITS).reverse()) {
    const result = await atStep(scene, at, ({ moment }) => moment?.result);
    const { site } = run.stepAt(at);
    const fn = functionNamed(scene, site.within);
    if (fn && result && isNothing(scene, result)) return { fn, site, result };
  }
}

async function explainResult(scene: Scene, step: number, call?: Node): Promise<Crash | undefined> {
  const found = scene.run && (await emptyHanded(scene, step, call));
  if (!found) return undefined;
  const { fn, site, result } = found;
  const own = within(scene, fn).filter((node) => functionAround(node) === fn);
  const exit = site.isEnd ? undefined : own.find(({ is, line }) => is.return && line === site.line);
  const [name, value] = [code(site.within), showValue(result)];
  if (exit) {
    // A `return` behind a test on its line may not have run.
    const text = `The call of ${name} ended on line ${site.line}, and gave ${value}.`;
    return {
      text,
      lines: valuesIn(exit).length > 0 ? [scene.line, site.line] : [site.line],
      edits: [],
    };
  }
  const unused = own.filter(
    ({ is, children }) => is.effect && functionNamed(scene, children[0].call?.name),
  );
  const last = own.findLast((node) => node.is.statement && node.line <= site.line);
  return {
    text: `${name} reached its end without a \`return\`, and so gave ${value}.`,
    lines: linesAmong(last?.line ?? lastLineOf(fn), ...unused.map(({ line }) => line)),
    edits: unused.map((node) =>
      replacing(node, `return ${node.text}`, 'use-result', COSTS.crash.word),
    ),
  };
}

/** Why an assignment at a step gave nothing. Its lines are those that are likelier at fault than the use. */
async function explainAssigned(
  scene: Scene,
  write: Write,
  step: number,
): Promise<Crash | undefined> {
  const { target, statement } = write;
  const given = sibling(target, 1)?.text === '=' ? sibling(target, 2) : undefined;
  const { name = '', receiver } = given?.call ?? {};
  if (receiver && !functionNamed(scene, name) && scene.rules.inPlace?.test(name))
    return {
      text: `${code(name)} works on ${code(receiver.text)} in place, and gives nothing back.`,
      lines: [target.line],
      edits: [replacing(statement, given!.text, 'change-statement', COSTS.crash.word)],
    };
  const miss = given && (await atStep(scene, step, (state) => missOf(state, given)));
  if (miss) return { text: tellMiss(scene, miss, code(given.text)), lines: [], edits: [] };
  return explainResult(scene, step, given?.call && given);
}

/** The test of the loop around a use, where it looks at the same variable, and that has not been set since. */
function testThatLetIn(scene: Scene, node: Node, setOn = 0): Node | undefined {
  const test = loopTestAround(scene, node);
  if (!test || test.line === node.line || (test.line < setOn && setOn < node.line))
    return undefined;
  const isChain = !descendants(node).some(({ indexing, call }) => indexing ?? call);
  return isChain && namesIn(scene, test.text).includes(rootOf(node).text) ? test : undefined;
}

function* editsFor(scene: Scene, node: Node): Generator<Edit> {
  const { write, grammar } = scene;
  if (!isPure(scene, node) || !node.parent!.is.access) return;
  yield* guardsOf(scene, node, [node.text, write.negation(node.text)]);
  const access = node.parent!;
  if (access.parent!.assignment?.target === access || access.parent!.is.call) return;
  for (const other of [write.literal(0), write.literal(null)]) {
    const choice = write.choice(node.text, access.text, other);
    const isWhole = grammar.isAssigned(access) || choice.startsWith('(');
    yield replacing(access, isWhole ? choice : `(${choice})`, 'add-condition', COSTS.crash.choice);
  }
}

/** Such as "`node` is node 3", for `node.left`. */
function tellOwner(state: State, node: Node): string | undefined {
  const part = node.indexing?.index ?? (fieldOf(node) && node.children[0]);
  const value = part && !part.is.number && valueOf(state, part);
  const isShort =
    value && (node.indexing ? value.size === undefined : value.text.startsWith('node'));
  return isShort ? `, where ${code(part.text)} is ${showValue(value)}` : undefined;
}

function tellUse(scene: Scene, node: Node, value: Value | undefined, where = ''): string {
  const use = closest(node.parent, ({ is }) => is.value);
  const what = value ? showValue(value) : scene.fault.owner ? code(scene.fault.owner) : 'null';
  const act = use ? `Line ${node.line} uses ${code(use.text)}, but` : `On line ${node.line},`;
  return `${act} ${code(node.text)} is ${what} here${where}.`;
}

export async function usedNothing(scene: Scene): Promise<Crash | undefined> {
  const { parts, run, rules } = scene;
  const seen = await atCrash(scene, (state) => {
    const reached = parts.filter(
      (node) => !rules.nothing.test(node.text) && isReached(state, node),
    );
    const isTakenFrom = scene.fault.kind === 'null';
    const used = reached
      .filter((node) => (isTakenFrom ? isOwner : isOperand)(scene, node))
      .map(unwrapped);
    const found = used.find((one) => isNothing(scene, valueOf(state, one)) || missOf(state, one));
    // An operand that is not known may only hold the null, as a list does.
    const node =
      found ?? (isTakenFrom ? onlyOne(used.filter((one) => !valueOf(state, one))) : undefined);
    return node
      ? {
          node,
          value: valueOf(state, node),
          miss: missOf(state, node),
          where: tellOwner(state, node),
        }
      : undefined;
  });
  if (!seen) {
    const result = run && (await explainResult(scene, run.last));
    const text = `Line ${scene.line} works with the result of a call. ${result?.text}`;
    return result && { ...result, text, lines: linesAmong(...result.lines, scene.line) };
  }

  const { node, value, miss, where } = seen;
  const use = tellUse(scene, node, value, miss ? '' : where);
  if (miss) {
    const missed = await explainMiss(scene, miss, 'It');
    return { ...missed, text: `${use} ${missed.text}` };
  }
  const isKept = node.is.variable || fieldOf(node);
  const origin = value && isKept ? await originOf(scene, node, value) : undefined;
  const set = origin?.kind === 'set' && !origin.write.loop ? origin : undefined;
  const cause = node.call
    ? await explainResult(scene, run?.last ?? 0, node)
    : set && (await explainAssigned(scene, set.write, set.step));
  const test = testThatLetIn(scene, node, set?.line);
  return {
    text: sentences(
      use,
      value && tellOrigin(node, value, origin),
      cause?.text,
      test && `The loop on line ${test.line} tests only ${code(test.text)}.`,
      !cause?.lines.length && TEST_FIRST,
    ),
    lines: linesAmong(...(cause?.lines ?? []), test?.line, node.line, origin?.line),
    edits: [...(cause?.edits ?? []), ...editsFor(scene, node)],
  };
}
