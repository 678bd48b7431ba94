/** Edits of where a loop starts, and of how often a step is taken. */
import type { Edit } from '../../edit.ts';
import { COSTS } from '../costs.ts';
import { gapsOf } from '../gaps.ts';
import { clausesOf, namesIn, type Outline, replacing } from '../outline.ts';
import { distinct } from '../phrases/phrase.ts';
import { closest, descendants, indexingsIn, type Node } from '../tree.ts';
import type { Variable } from '../variables.ts';

const loopAround = ({ parent }: Node): Node | undefined => closest(parent, ({ is }) => is.loop);

/** The first variable that a loop's head binds. */
const counterOf = ({ variables }: Outline, loop?: Node): Variable | undefined =>
  loop &&
  variables.find(({ node }) => loopAround(node) === loop && node.to <= loop.children.at(-1)!.from);

/** An inner loop over pairs starts after the outer one's counter, or passes over it. */
function* pairings(outline: Outline, loop: Node): Generator<Edit> {
  const { grammar, write } = outline;
  const [inner, outer] = [loop, loopAround(loop)].map((one) => counterOf(outline, one));
  if (!inner || !outer) return;
  const initial = grammar.initialOf(inner.node);
  const range = initial?.call?.name === 'range' ? initial.call.args : undefined;
  const start = range?.[0] ?? (grammar.isPlainLoop(loop) ? initial : undefined);
  const rest = range?.length === 1 ? `, ${range[0].text}` : '';
  if (start)
    for (const first of [`${outer.name} + 1`, outer.name])
      yield replacing(start, first + rest, 'change-bound', COSTS.loop.afterOuter);
  for (const test of outline.conditions) {
    const names = namesIn(outline, test.text);
    if (loopAround(test) !== loop || !names.includes(inner.name) || !names.includes(outer.name))
      continue;
    const text = `${write.differs(outer.name, inner.name)} ${write.and} ${test.text}`;
    yield replacing(test, text, 'add-condition', COSTS.loop.notOuter);
  }
}

/** What keeps a loop going, if that is one comparison. */
function boundOf(outline: Outline, loop?: Node): string | undefined {
  const test = outline.conditions.find(
    (one) => loopAround(one) === loop && one.to <= loop!.children.at(-1)!.from,
  );
  return test && clausesOf(outline, test).length === 1 ? test.text : undefined;
}

/** A step that is taken once, where it should be taken for as long as its test holds. */
function* repeatedSteps(outline: Outline): Generator<Edit> {
  for (const test of outline.conditions) {
    const owner = closest(test, ({ is }) => is.control);
    const [word] = owner?.children ?? [];
    const loop = owner && word.text === 'if' ? loopAround(owner) : undefined;
    const bound = loop && boundOf(outline, loop);
    if (!bound || owner!.children.some(({ text }) => /^el/.test(text))) continue;
    yield {
      kind: 'change-statement',
      splices: [
        { from: word.from, to: word.to, text: 'while' },
        { from: test.from, to: test.from, text: `${bound} ${outline.write.and} ` },
      ],
      lines: [test.line],
      cost: COSTS.loop.repeated,
    };
  }
}

/** After a step along a sorted list, the items that equal the last are passed over. */
function* skippedRepeats(outline: Outline): Generator<Edit> {
  const { write, text: whole } = outline;
  if (!whole.includes('sort')) return;
  for (const gap of gapsOf(outline)) {
    const step = gap.before?.is.simple ? gap.before.text.replace(/;$/, '') : '';
    const [, sign] = /([-+])(?:\1|= ?1$)/.exec(step) ?? [];
    const bound = sign && gap.loop && boundOf(outline, gap.loop);
    if (!bound) continue;
    const [name] = namesIn(outline, step);
    const items = indexingsIn(descendants(gap.loop!)).filter(({ index }) => index.text === name);
    for (const { text: list } of distinct(items.map((item) => item.list))) {
      const last = `${list}[${name} ${sign === '+' ? '-' : '+'} 1]`;
      const test = `${bound} ${write.and} ${write.equals(`${list}[${name}]`, last)}`;
      const splices = gap.put(write.repeat(test, step));
      yield { kind: 'add-statement', splices, lines: gap.lines, cost: COSTS.loop.skipRepeats };
    }
  }
}

export function* loopEdits(outline: Outline): Generator<Edit> {
  const loops = outline.nodes.filter(({ is }) => is.loop);
  outline.spend(outline.nodes.length * (loops.length + outline.conditions.length));
  for (const loop of loops) yield* pairings(outline, loop);
  yield* repeatedSteps(outline);
  yield* skippedRepeats(outline);
}
