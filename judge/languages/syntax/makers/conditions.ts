/** Edits that negate, drop, add to or replace a condition. */
import type { Edit } from '../../edit.ts';
import { COSTS } from '../costs.ts';
import { clausesOf, namesIn, type Outline, replacing } from '../outline.ts';
import { clauseVocabulary, toggled } from '../phrases/clauses.ts';
import type { Phrase } from '../phrases/phrase.ts';
import { closest, type Node, type Span, valuesIn } from '../tree.ts';
import { mayBeNumber } from './slots.ts';

function* clauseEdits(outline: Outline, clauses: Span[]): Generator<Edit> {
  const { write, words } = outline;
  const { negated, clauseDropped, dropped, missing } = COSTS.condition;
  for (const [at, clause] of clauses.entries()) {
    yield replacing(clause, toggled(outline, clause.text), 'negate-condition', negated);
    const withJoint =
      at > 0
        ? { ...clause, from: clauses[at - 1].to }
        : clauses[1] && { ...clause, to: clauses[1].from };
    yield withJoint
      ? replacing(withJoint, '', 'drop-condition', clauseDropped)
      : replacing(clause, write.literal(true), 'drop-condition', dropped);
    if (words.signs.comparison.test(clause.text)) continue;
    const tested = clause.text.replace(write.not, '');
    for (const test of [write.equals, write.differs])
      yield replacing(clause, test(tested, write.missing), 'change-condition', missing);
  }
}

function* newClauses(
  outline: Outline,
  condition: Node,
  clauses: Span[],
  vocabulary: (at: number) => Phrase[],
): Generator<Edit> {
  const { write, words } = outline;
  const { base, ifUnrelated, ifLoopTest, ifOtherJoint, ifReplacing } = COSTS.newCondition;
  const own = namesIn(outline, condition.text);
  const owner = closest(condition, ({ is }) => is.loopHead || (is.statement && !is.declaration));
  for (const { text, cost } of vocabulary(condition.from)) {
    if (clauses.some((clause) => clause.text === text)) continue;
    const isRelated = namesIn(outline, text).some((name) => own.includes(name));
    const price =
      base + cost + (isRelated ? 0 : ifUnrelated) + (owner?.is.loopHead ? ifLoopTest : 0);
    // A bound has to be tested before whatever relies on it.
    const isBound = /^\S+ [<>]=? \S+$/.test(text) || words.signs.emptiness.test(text);
    for (const joint of [write.and, write.or]) {
      const isOther = clauses.length > 1 && !condition.text.includes(` ${joint}`);
      const whole = isOther && joint === write.and ? `(${condition.text})` : condition.text;
      const joined = isBound ? `${text} ${joint} ${whole}` : `${whole} ${joint} ${text}`;
      yield replacing(condition, joined, 'add-condition', price + (isOther ? ifOtherJoint : 0));
    }
    if (clauses.length === 1)
      yield replacing(condition, text, 'change-condition', price + ifReplacing);
  }
}

export function* conditionEdits(outline: Outline): Generator<Edit> {
  const vocabulary = clauseVocabulary(outline);
  const returned = outline.nodes
    .filter(({ is }) => is.return)
    .flatMap(valuesIn)
    .filter((value) => value.binary && !mayBeNumber(outline, value));
  for (const condition of [...outline.conditions, ...returned]) {
    const clauses = clausesOf(outline, condition);
    yield* clauseEdits(outline, clauses);
    yield* newClauses(outline, condition, clauses, vocabulary);
  }
}
