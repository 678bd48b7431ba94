/** Where a value came from: the steps of the run, read back against what each line assigns. */
import type { Run } from '../../crash.ts';
import { type Call, callsIn, functionAround, type Node } from '../tree.ts';
import { code, partsOn, type Scene } from './scene.ts';
import { atStep, showValue, type Value, valueOf, variableOf } from './values.ts';
import { isFleeting, type Write, writesTo } from './writes.ts';

export type Origin =
  | { kind: 'set'; line: number; step: number; write: Write }
  | { kind: 'passed'; line: number; step: number; argument: Node; entry: number }
  | { kind: 'input'; line?: undefined; entry: number };

/** The steps of one call that come before `from`, latest first. */
export function* stepsBefore(run: Run, from: number): Generator<number> {
  const own = run.stepAt(from).depth;
  for (let step = from - 1; step >= 0; step--) {
    const { depth, exit } = run.stepAt(step);
    if (depth < own || (depth === own && exit)) return;
    if (depth === own) yield step;
  }
}

function* allBefore(run: Run, from: number): Generator<number> {
  for (let step = from - 1; step >= 0; step--) if (!run.stepAt(step).exit) yield step;
}

/** The first step after a statement, and all the calls that it makes. */
export function stepAfter(run: Run, from: number): number {
  let step = from + 1;
  while (step < run.last && run.stepAt(step).depth > run.stepAt(from).depth) step++;
  return step;
}

export function callerOf(run: Run, from: number): number | undefined {
  const { depth } = run.stepAt(from);
  for (let step = from - 1; step >= 0; step--) if (run.stepAt(step).depth < depth) return step;
}

export function callsAt(scene: Scene, step: number): Call[] {
  const { line, lastLine } = scene.run!.stepAt(step).site;
  return callsIn(partsOn(scene, line, lastLine));
}

function passing(scene: Scene, node: Node, from: number, entry: number): Origin | undefined {
  const { grammar, run, main } = scene;
  const fn = functionAround(node);
  const params = fn ? grammar.paramsOf(fn) : [];
  if (!params.includes(node.text)) return undefined;
  const step = callerOf(run!, from);
  if (step === undefined) return fn === main ? { kind: 'input', entry } : undefined;
  const calls = callsAt(scene, step).filter(({ name }) => name === grammar.nameOf(fn!));
  // Of several calls on a line, those that have ended are counted off.
  let ended = 0;
  for (let at = step; at < entry; at++)
    if (run!.stepAt(at).exit && run!.stepAt(at).depth === run!.stepAt(entry).depth) ended++;
  const isInTurn = calls.every(({ node: { parent } }) => !parent!.is.loose || parent!.binary);
  const call = calls.length === 1 ? calls[0] : isInTurn ? calls[ended] : undefined;
  const argument = call?.args.length === params.length && call.args[params.indexOf(node.text)];
  return argument ? { kind: 'passed', line: call.node.line, step, argument, entry } : undefined;
}

/** What may have given a variable or a field the value that it has at a step, latest first. */
function* originsOf(scene: Scene, node: Node, from: number): Generator<Origin> {
  const run = scene.run!;
  const writes = writesTo(scene, node.text).filter((write) => !isFleeting(scene, write));
  const { names, locals } = run.stepAt(from).site;
  const isLocal = names.slice(0, locals).includes(node.text);
  let entry = from;
  for (const step of isLocal ? stepsBefore(run, from) : allBefore(run, from)) {
    const { line, lastLine } = run.stepAt(step).site;
    const write = writes.findLast(({ target }) => line <= target.line && target.line <= lastLine);
    if (write) yield { kind: 'set', line: write.target.line, step, write };
    entry = step;
  }
  const passed = isLocal && passing(scene, node, from, entry);
  if (passed) yield passed;
}

/** A step on its line may be another statement's, or a test that passes it by. */
const sharesLine = ({ nodes }: Scene, { statement, target }: Write): boolean =>
  nodes.some((one) => one.is.statement && one !== statement && one.line === target.line);

const MOST_ORIGINS = 5;

/** Only one that was seen to leave the value that the crash met. */
export async function originOf(
  scene: Scene,
  node: Node,
  value: Value,
): Promise<Origin | undefined> {
  if (!scene.run) return undefined;
  const hasValueAt = (step: number) =>
    atStep(scene, step, (state) => {
      const seen = node.is.name ? variableOf(state, node.text) : valueOf(state, node);
      return seen?.text === value.text;
    });
  let count = 0;
  for (const origin of originsOf(scene, node, scene.run.last)) {
    if (count++ === MOST_ORIGINS) return undefined;
    if (origin.kind !== 'set') return (await hasValueAt(origin.entry)) ? origin : undefined;
    const { step, write } = origin;
    if (!write.loop && sharesLine(scene, write) && (await hasValueAt(step))) continue;
    return (await hasValueAt(stepAfter(scene.run, step))) ? origin : undefined;
  }
}

/** Where a collection was made. It is followed through the calls that handed it on. */
export function makingOf(scene: Scene, list: Node): Write | undefined {
  if (!scene.run || !(list.is.variable || list.is.access)) return undefined;
  for (let [node, step] = [list, scene.run.last]; ;) {
    const [origin] = originsOf(scene, node, step);
    if (origin?.kind === 'set') return origin.write.loop ? undefined : origin.write;
    if (origin?.kind === 'input') return undefined;
    if (origin) [node, step] = [origin.argument, origin.step];
    else {
      // What is declared outside every function has no step.
      const writes = writesTo(scene, node.text);
      return writes.length === 1 && !functionAround(writes[0].target) ? writes[0] : undefined;
    }
  }
}

export function tellOrigin(node: Node, value: Value, origin?: Origin): string | undefined {
  const [name, shown] = [code(node.text), showValue(value)];
  if (!origin) return undefined;
  if (origin.kind === 'input') return `${name} came that way from the input.`;
  if (origin.kind === 'passed') {
    const { text } = origin.argument;
    const what = text === node.text || text === value.text ? shown : code(text);
    return `The call on line ${origin.line} passed ${what} as ${name}.`;
  }
  return origin.write.loop
    ? `The loop on line ${origin.line} took ${name} to ${shown}.`
    : `Line ${origin.line} set ${name} to ${shown}.`;
}
