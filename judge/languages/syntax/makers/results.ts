/** Edits of what a program gives as its answer, and of how it keeps the best one. */
import type { Edit } from '../../edit.ts';
import { COSTS } from '../costs.ts';
import { putBeside, removal, statementsOf } from '../gaps.ts';
import { isEmpty, isOnlyFilled } from '../inert.ts';
import { knownAt, type Outline, replacing, returnedValues } from '../outline.ts';
import { isPure } from '../parsed.ts';
import { distinct, fitting } from '../phrases/phrase.ts';
import { printsIn } from '../speed/cures.ts';
import type { Speed } from '../speed/speed.ts';
import { assignmentsIn, sibling } from '../tree.ts';
import { plainAssignmentIn } from './traps.ts';

/** Where the answer is printed, whatever else is printed spoils it. */
export function* strayPrints(outline: Outline, speed: Speed): Generator<Edit> {
  const prints = outline.main ? [] : printsIn(outline, speed);
  if (prints.length < 2) return;
  const all = [...prints.slice(0, -1).map((one) => [one]), prints.slice(0, -1), prints.slice(-1)];
  for (const [at, dropped] of all.entries())
    yield {
      kind: 'drop-statement',
      splices: dropped.map((one) => removal(outline, one)),
      lines: dropped.map(({ line }) => line),
      ...(dropped.length > 1 && { places: dropped.length }),
      cost: COSTS.strayPrint.base + COSTS.strayPrint.perPrint * at,
    };
}

/** The starter's `return []` is still there, below the list that was built. */
export function* builtResults(outline: Outline): Generator<Edit> {
  const last = outline.main && returnedValues(outline, outline.main).at(-1);
  if (!last || !isEmpty(last)) return;
  for (const variable of knownAt(outline, last.from).filter(({ role }) => role !== 'function')) {
    const cost = COSTS.builtResult[isOnlyFilled(outline, variable) ? 'unread' : 'other'];
    yield replacing(last, variable.name, 'change-value', cost);
  }
}

/** A search says yes on reaching a node, without a look at the flag that the program sets on some. */
export function* unreadFlags(outline: Outline): Generator<Edit> {
  const { nodes, write } = outline;
  const yes = write.literal(true);
  const fields = nodes.filter(({ is, children }) => is.access && children.at(-1)!.is.field);
  const flags = assignmentsIn(nodes).flatMap(({ target, value }) =>
    value.text === yes && fields.includes(target) ? target : [],
  );
  const owners = distinct(
    fields.map(({ children }) => children[0]).filter(({ is }) => is.variable),
  );
  const results = nodes.filter(({ text, parent }) => text === yes && parent!.is.return);
  for (const { text, children } of distinct(flags))
    for (const result of results)
      for (const owner of fitting(outline, owners, knownAt(outline, result.from))) {
        const flag = owner.text + text.slice(children[0].text.length);
        yield replacing(result, flag, 'change-value', COSTS.unreadFlag);
      }
}

/** Beside `best = min(best, x)`, what says where the best was found must change only when it does. */
export function* placesOfBest(outline: Outline): Generator<Edit> {
  for (const statement of statementsOf(outline)) {
    const { target, value } = plainAssignmentIn(statement) ?? {};
    const { name = '', args = [] } = value?.call ?? {};
    const [rival, ...others] = args.filter(({ text }) => text !== target!.text);
    if (!/\b(min|max)$/.test(name) || args.length !== 2 || !rival || others.length > 0) continue;
    if (!isPure(outline, rival)) continue;
    const test = `${rival.text} ${name.endsWith('min') ? '<' : '>'} ${target!.text}`;
    for (const offsets of [[1], [-1], [1, 2], [-2, -1]]) {
      const beside = offsets.map((offset) => sibling(statement, offset)!);
      if (!beside.every((one) => plainAssignmentIn(one) && !one.text.includes('\n'))) continue;
      const guarded = beside.map(({ text }) => outline.write.guard(test, text));
      yield {
        kind: 'make-conditional',
        splices:
          offsets[0] < 0
            ? beside.map(({ from, to }, at) => ({ from, to, text: guarded[at] }))
            : [
                ...putBeside(outline, statement, 'before')(guarded.join('\n')),
                ...beside.map((one) => removal(outline, one)),
              ],
        lines: beside.map(({ line }) => line),
        cost: COSTS.placeOfBest,
      };
    }
  }
}
