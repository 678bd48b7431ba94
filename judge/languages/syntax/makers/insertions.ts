/** Edits that add a statement, a check, or a condition around a statement. */
import type { Edit, EditKind } from '../../edit.ts';
import { additions } from '../containers.ts';
import { COSTS } from '../costs.ts';
import { distance, type Gap, gapsOf, statementsOf } from '../gaps.ts';
import { knownAt, namesIn, type Outline, replacing, returnedValues } from '../outline.ts';
import { isPure } from '../parsed.ts';
import { clauseVocabulary } from '../phrases/clauses.ts';
import { cheapest, distinct, fitted, fitting } from '../phrases/phrase.ts';
import { statementVocabulary } from '../phrases/statements.ts';
import { covers } from '../tree.ts';

const putting = (gap: Gap, text: string, kind: EditKind, cost: number): Edit => ({
  splices: gap.put(text),
  lines: gap.lines,
  kind,
  cost,
});

function returnsAt(outline: Outline, { within, at }: Gap): string[] {
  if (!within) return [];
  const { grammar, write, main } = outline;
  const returned = returnedValues(outline, within);
  const pure = distinct(returned.filter((value) => isPure(outline, value)));
  const values = fitting(outline, pure, knownAt(outline, at)).map(({ text }) => text);
  const result = grammar.types?.resultOf(within);
  const plain = result ? grammar.types!.constantsOf(result) : undefined;
  if (plain ? plain.length === 0 : returned.length === 0 && within !== main) return ['return'];
  const truths = [true, false].map(write.literal);
  const usual = values.some((value) => truths.includes(value))
    ? truths
    : ['-1', '0', ...(values.length === 0 ? [...truths, write.list([])] : [])];
  const latest =
    values.length === 0
      ? knownAt(outline, at)
          .filter(({ role, type }) => role !== 'function' && type === result)
          .map(({ name }) => name)
      : [];
  return [...new Set([...values, ...(plain ?? usual), ...latest])].map(
    (value) => `return ${value}`,
  );
}

export function* insertions(outline: Outline): Generator<Edit> {
  const kind = 'add-statement';
  const { base, renamedBelow, linesPerUnit, farthest, ifMidBlock } = COSTS.insert;
  const { jump, lastReturn, innerReturn } = COSTS.insertExit;
  const [vocabulary, added] = [statementVocabulary(outline), additions(outline)];
  for (const gap of gapsOf(outline)) {
    const { after, loop } = gap;
    const known = knownAt(outline, gap.at);
    // Order within a run of plain statements seldom matters, so the ends of a block stand for it.
    const isTelling =
      !after ||
      after.is.loop ||
      after.is.return ||
      added.some(({ call }) => call.node.parent === after);
    const phrases = vocabulary.flatMap((phrase) =>
      phrase.cost < renamedBelow && phrase.line !== undefined
        ? fitted(outline, phrase, known)
        : fitting(outline, [phrase], known),
    );
    for (const { text, line, cost } of cheapest(phrases)) {
      const away =
        line === undefined
          ? COSTS.placeless[loop ? 'inLoop' : 'elsewhere']
          : Math.min(farthest, distance(gap, line) / linesPerUnit);
      yield putting(gap, text, kind, base + cost + away + (isTelling ? 0 : ifMidBlock));
    }
    if (after) continue;
    if (loop) for (const exit of ['break', 'continue']) yield putting(gap, exit, kind, jump);
    for (const exit of returnsAt(outline, gap))
      yield putting(gap, exit, kind, gap.block.parent === gap.within ? lastReturn : innerReturn);
  }
}

export function* guards(outline: Outline): Generator<Edit> {
  const { base, ifReturn, ifReturnInLoop, ifMidBlock, ifUnrelated } = COSTS.guard;
  const vocabulary = clauseVocabulary(outline);
  for (const gap of gapsOf(outline)) {
    const { before, after, block, loop } = gap;
    if (!after || (after.is.binding && before)) continue;
    // A guard stands at the top of its block, after the names that it tests, or before a return.
    const isUsual =
      !before || before.is.binding || (after.is.return && block.parent === gap.within);
    const exits = [
      ...(loop ? [{ exit: 'continue', cost: 0 }] : []),
      ...returnsAt(outline, gap).map((exit) => ({ exit, cost: loop ? ifReturnInLoop : ifReturn })),
    ];
    for (const { text, cost } of vocabulary(gap.at)) {
      const isAboutThisBlock = namesIn(outline, text).some((name) =>
        outline.variables.some(
          (one) => one.name === name && covers(block.parent ?? block, one.node.from),
        ),
      );
      for (const { exit, cost: more } of exits) {
        const price =
          base + cost + more + (isUsual ? 0 : ifMidBlock) + (isAboutThisBlock ? 0 : ifUnrelated);
        yield putting(gap, outline.write.guard(text, exit), 'add-check', price);
      }
    }
  }
}

/** A statement that should run only sometimes, such as a store that overwrites what is there. */
export function* conditionals(outline: Outline): Generator<Edit> {
  const { write, words } = outline;
  const { absent, base, below } = COSTS.conditional;
  const vocabulary = clauseVocabulary(outline);
  for (const statement of statementsOf(outline)) {
    const { is, text, from } = statement;
    if (!is.simple || text.includes('\n')) continue;
    const onlyIf = (condition: string, cost: number) =>
      replacing(statement, write.guard(condition, text), 'make-conditional', cost);
    const [, table, key] =
      /^([\w$.]+)\[([^\]]+)\] = /.exec(text) ?? words.signs.store?.exec(text) ?? [];
    if (table)
      for (const test of [write.has(table, key), `${table}[${key}]`])
        yield onlyIf(`${write.not}(${test})`, absent);
    const own = namesIn(outline, text);
    for (const phrase of vocabulary(from)) {
      const isRelated = namesIn(outline, phrase.text).some((name) => own.includes(name));
      if (isRelated && phrase.cost < below) yield onlyIf(phrase.text, base + phrase.cost);
    }
  }
}
