/** A value of the wrong type or a divisor of 0, and for any other error the values that its line met. */
import { listed } from '../../../base/text.ts';
import type { Crash } from '../../crash.ts';
import { isPure } from '../parsed.ts';
import { indexingsIn, type Node, unwrapped } from '../tree.ts';
import { guardsOf } from './guards.ts';
import { makingOf, originOf, tellOrigin } from './origins.ts';
import { code, fieldOf, linesAmong, loopAround, onlyOne, type Scene, sentences } from './scene.ts';
import {
  atCrash,
  isReached,
  numberOf,
  showValue,
  sortOf,
  type State,
  type Value,
  valueOf,
  variableOf,
} from './values.ts';

const MOST_VALUES = 4;

/** Finds the first of some expressions whose value is of a kind, and where a variable among them got it. */
async function suspectAmong(scene: Scene, nodes: Node[], isBad: (value: Value) => boolean) {
  const found = await atCrash(scene, (state) =>
    nodes
      .map((node) => ({ node: unwrapped(node), value: valueOf(state, node)! }))
      .find(({ node, value }) => value && isBad(value) && isReached(state, node)),
  );
  if (!found) return undefined;
  const { node, value } = found;
  const origin = node.is.variable || fieldOf(node) ? await originOf(scene, node, value) : undefined;
  return { node, value, origin, from: tellOrigin(node, value, origin) };
}

export async function dividedByZero(scene: Scene): Promise<Crash | undefined> {
  const { write, nodes, parts } = scene;
  const divisors = nodes.flatMap(({ binary, assignment }) => {
    const divisor = binary?.right ?? assignment?.value;
    const isDivision = /^(\/\/?|%)=?$/.test((binary ?? assignment)?.operator.text ?? '');
    return divisor && isDivision && parts.includes(divisor) ? divisor : [];
  });
  const found = await suspectAmong(scene, divisors, (value) => numberOf(scene, value) === 0);
  const node = found?.node ?? onlyOne(divisors.filter(({ is }) => !is.number));
  if (!node) return undefined;
  const { origin } = found ?? {};
  // A product or a count that starts at 0 and was never changed has started wrong.
  const isStart =
    origin?.kind === 'set' &&
    origin.write.statement.text.replace(/;$/, '').endsWith('0') &&
    !loopAround(origin.write.target);
  return {
    text: sentences(
      `Line ${node.line} divides by ${code(node.text)}, which is 0 here.`,
      found?.from,
    ),
    lines: linesAmong(isStart && !!loopAround(node) && origin.line, node.line, origin?.line),
    edits: isPure(scene, node)
      ? [...guardsOf(scene, node, [write.differs(node.text, '0'), write.equals(node.text, '0')])]
      : [],
  };
}

export async function wrongIndexType(scene: Scene): Promise<Crash | undefined> {
  const indexings = indexingsIn(scene.parts);
  const onLists = await atCrash(scene, (state) =>
    indexings.filter(({ list }) =>
      /list|text|queue/.test(sortOf(scene, valueOf(state, list)?.text) ?? ''),
    ),
  );
  const found = await suspectAmong(
    scene,
    onLists.map(({ index }) => index),
    ({ text }) => !/^(-?\d+|true|false)$/i.test(text),
  );
  if (!found) return undefined;
  const { node, value, origin, from } = found;
  return {
    text: sentences(
      `Line ${node.line} uses ${code(node.text)} as an index, but that is ${showValue(value)} here, and an index must be an integer.`,
      from,
    ),
    lines: linesAmong(origin?.kind === 'set' && origin.line, node.line, origin?.line),
    edits: [],
  };
}

export async function notIndexable(scene: Scene): Promise<Crash | undefined> {
  const { parts, grammar } = scene;
  const lists = [
    ...indexingsIn(parts).map(({ list }) => list),
    ...parts.filter(grammar.isIterated),
  ];
  const found = await suspectAmong(scene, lists, (value) => numberOf(scene, value) !== undefined);
  if (found) {
    const { node, value, origin, from } = found;
    return {
      text: sentences(
        `Line ${node.line} takes items from ${code(node.text)}, but that is the number ${showValue(value)} here.`,
        from,
      ),
      lines: linesAmong(node.line, origin?.line),
      edits: [],
    };
  }
  const node = await atCrash(scene, (state) =>
    lists.find(({ text }) => variableOf(state, text) === null),
  );
  const line = node && makingOf(scene, node)?.target.line;
  if (!line) return undefined;
  return {
    text: `Line ${node.line} takes items from ${code(node.text)}, but what line ${line} gave it is a type or a function, and holds none.`,
    lines: linesAmong(line, node.line),
    edits: [],
  };
}

function valuesMet(state: State): string[] {
  const { parts, rules } = state.scene;
  const isRead = (node: Node) =>
    (node.is.variable || node.is.access) &&
    node.text !== rules.self &&
    node.parent!.assignment?.target !== node;
  const seen = parts
    .filter((node) => isRead(node) && isReached(state, node))
    .flatMap((node) => {
      const value = valueOf(state, node);
      return value ? `${code(node.text)} is ${showValue(value)}` : [];
    });
  return [...new Set(seen)].slice(-MOST_VALUES);
}

export async function valuesOnLine(scene: Scene): Promise<Crash | undefined> {
  const { line, run } = scene;
  const values = await atCrash(scene, valuesMet);
  // An error that the program throws, or that shows at a closing brace, is not that line's fault.
  if (values.length === 0 || run?.stepAt(run.last).site.isThrow) return undefined;
  return { text: `When line ${line} fails, ${listed(values)}.`, lines: [line], edits: [] };
}
