/** A slip that was pasted is made twice, so an edit is also tried at all the places that look like its own. */
import { type Edit, lineAt, type Splice } from '../../edit.ts';
import { COSTS } from '../costs.ts';
import type { Outline } from '../outline.ts';
import { TOKENS } from '../tokens.ts';
import type { Span } from '../tree.ts';

const TWINS = { most: 4, leastTokens: 6, mostTokens: 80 };

/** In steps of work. */
const SEARCHED_CHARACTER = 0.02;

/** Wherever the same text recurs, with the same words around it. */
export function* everywhere({ source, nodes, spend }: Outline, edits: Edit[]): Generator<Edit> {
  // The same text in a comment or a string has no node of its own.
  const ends = new Set(nodes.map(({ to }) => to));
  for (const {
    kind,
    splices: [{ from, to, text }, ...others],
    cost,
    trap,
  } of edits) {
    if (others.length > 0 || from === to || cost > COSTS.everywhere.upTo || trap) continue;
    spend(SEARCHED_CHARACTER * source.length);
    const [before, after] = [
      /[\w$.]*\W{0,3}$/.exec(source.slice(Math.max(0, from - 30), from))![0],
      /^\W{0,3}[\w$.]*/.exec(source.slice(to, to + 30))![0],
    ];
    const pieces = source.split(before + source.slice(from, to) + after, TWINS.most + 2);
    if (pieces.length < 3 || pieces.length > TWINS.most + 1) continue;
    let at = 0;
    const splices = pieces
      .slice(0, -1)
      .map((piece) => {
        const start = at + piece.length + before.length;
        at = start + to - from + after.length;
        return { from: start, to: start + to - from, text };
      })
      .filter((splice) => ends.has(splice.to) || !ends.has(to));
    if (splices.length < 2) continue;
    const lines = splices.map((splice) => lineAt(source, splice.from));
    yield {
      kind,
      splices,
      lines,
      places: splices.length,
      cost: cost + COSTS.everywhere.ifRepeated,
    };
  }
}

/** Lines that differ only in names, numbers and directions. Each is a list of tokens. */
function twinLines({ source, layout, nodes, names, spend }: Outline): Span[][][] {
  spend(source.length);
  const withCode = new Set(
    nodes.filter(({ children }) => children.length === 0).map(({ line }) => line),
  );
  const shapeOf = ({ text }: Span) =>
    names.has(text) || /^(\d+|left|right|min|max)$/.test(text)
      ? '_'
      : text.replaceAll('-', '+').replaceAll('>', '<');
  const byShape = new Map<string, Span[][]>();
  let start = 0;
  for (const [at, whole] of source.split('\n').entries()) {
    const code = withCode.has(at + 1) ? whole.split(layout.comment)[0] : '';
    const tokens = [...code.matchAll(TOKENS)].map(({ 0: text, index }) => ({
      text,
      from: start + index,
      to: start + index + text.length,
      line: at + 1,
    }));
    start += whole.length + 1;
    if (tokens.length < TWINS.leastTokens || tokens.length > TWINS.mostTokens) continue;
    const shape = tokens.map(shapeOf).join(' ');
    byShape.set(shape, [...(byShape.get(shape) ?? []), tokens]);
  }
  return [...byShape.values()].filter(({ length }) => length > 1 && length <= TWINS.most);
}

/** Nothing if the splice is not of whole tokens of the line, or the twin has other signs there. */
function carried(
  source: string,
  { from, to, text }: Splice,
  line: Span[],
  twin: Span[],
): Splice | undefined {
  const words = new Map(
    line.flatMap((token, at) => (/^\w/.test(token.text) ? [[token.text, twin[at].text]] : [])),
  );
  const reworded = (code: string) => code.replace(/[\w$]+/g, (word) => words.get(word) ?? word);
  const first = twin[line.findIndex((token) => token.from === from)];
  if (first && from === to) return { from: first.from, to: first.from, text };
  const last = twin[line.findIndex((token) => token.to === to)];
  if (!first || !last) return undefined;
  const [own, other] = [source.slice(from, to), source.slice(first.from, last.to)];
  // An edit that keeps the old text adds the same to each.
  const changed = text.includes(own) ? text.replace(own, () => other) : undefined;
  if (changed) return { from: first.from, to: last.to, text: changed };
  return reworded(own) === other
    ? { from: first.from, to: last.to, text: reworded(text) }
    : undefined;
}

/** In each line that has the shape of its own, with that line's names. */
export function* atTwinLines(outline: Outline, edits: Edit[]): Generator<Edit> {
  const { source, spend } = outline;
  const groups = new Map(twinLines(outline).map((group) => [group[0][0].line, group]));
  for (const { kind, splices, lines, cost, trap, places } of edits) {
    const group = groups.get(lines[0]);
    if (!group || trap || places || cost > COSTS.twins.upTo) continue;
    const [line, ...twins] = group;
    spend(10 * line.length * twins.length);
    const more = twins.flatMap((twin) => splices.map((one) => carried(source, one, line, twin)));
    if (!more.every((splice) => splice !== undefined)) continue;
    yield {
      kind,
      splices: [...splices, ...more],
      lines: group.map(([token]) => token.line),
      places: group.length,
      cost: cost + COSTS.twins.ifRepeated,
    };
  }
}
