/** What edits do to the user's own source, and where. All of it is checked against the diff that they are shown. */
import { sum } from '../../base/sequences.ts';
import {
  type Edit,
  type EditKind,
  inOrder,
  lineAt,
  type Splice,
  spliced,
  type Workbench,
} from '../../languages/edit.ts';
import { sourceAfter } from './candidates.ts';
import { type Hunk, hunksBetween } from './changes.ts';

export interface Place {
  /** `on` lines that change, or beside lines that stay. With `below` and `above`, only brackets and comments lie between. */
  side: 'on' | 'between' | 'after' | 'before' | 'below' | 'above';
  /** Each holds code. */
  lines: number[];
}

export interface Change extends Place {
  /** The last five are read off the diff, where no edit's own kind describes it. */
  kind: EditKind | 'indent-lines' | 'move-lines' | 'add-lines' | 'drop-lines' | 'change-lines';
  /** In the user's own source. Absent where the change is read off the diff. */
  edit?: Edit;
}

type HasCode = Workbench['hasCode'];

const removedLines = (hunks: Hunk[]): number[] =>
  hunks.flatMap(({ line, removed }) => removed.map((_, at) => line + at));

const trimmed = (lines: string[]): string[] => lines.map((line) => line.trim());

const addedTexts = (hunks: Hunk[]): string[] => trimmed(hunks.flatMap(({ added }) => added));

function placeOf(hunks: Hunk[], hasCode: HasCode): Place {
  const changed = removedLines(hunks).filter(hasCode);
  if (changed.length > 0) return { side: 'on', lines: changed };
  const [above, below] = [hunks[0].line - 1, hunks[0].line + hunks[0].removed.length];
  if (hasCode(above) && hasCode(below)) return { side: 'between', lines: [above, below] };
  for (let away = 0; ; away++) {
    if (hasCode(above - away)) return { side: away ? 'below' : 'after', lines: [above - away] };
    if (hasCode(below + away)) return { side: away ? 'above' : 'before', lines: [below + away] };
  }
}

/** An edit of the copy that `first` made, as one of the source. Nothing if it touches what `first` wrote. */
function rebased(first: Edit, second: Edit): Edit | undefined {
  const splices: Splice[] = [];
  for (const { from, to, text } of second.splices) {
    let shift = 0;
    for (const earlier of inOrder(first.splices)) {
      const start = earlier.from + shift;
      if (to <= start) break;
      if (from < start + earlier.text.length) return undefined;
      shift += earlier.text.length - (earlier.to - earlier.from);
    }
    splices.push({ from: from - shift, to: to - shift, text });
  }
  return { ...second, splices };
}

/** Each of a row of edits, as one of the source that the first was made in. */
const inSource = (edits: Edit[]): (Edit | undefined)[] =>
  edits.map((edit, at) =>
    edits
      .slice(0, at)
      .reduceRight<Edit | undefined>((later, earlier) => later && rebased(earlier, later), edit),
  );

/** The row that is left when one edit is taken out. Nothing if any builds on what another wrote. */
export function without(edits: Edit[], left: number): Edit[] | undefined {
  const all = inSource(edits);
  if (!all.every((edit) => edit !== undefined)) return undefined;
  const kept = all.filter((_, at) => at !== left);
  return kept.map((edit, at) => {
    const earlier = kept.slice(0, at).flatMap(({ splices }) => splices);
    const splices = edit.splices.map(({ from, to, text }) => {
      const above = earlier.filter((one) => one.to <= from);
      const shift = sum(above.map((one) => one.text.length - (one.to - one.from)));
      return { from: from + shift, to: to + shift, text };
    });
    return { ...edit, splices };
  });
}

function readOff(hunks: Hunk[], hasCode: HasCode): Change[] {
  const place = placeOf(hunks, hasCode);
  const sorted = (lines: string[]) => trimmed(lines).sort().join('\n');
  const isSameText =
    sorted(hunks.flatMap(({ removed }) => removed)) === sorted(hunks.flatMap(({ added }) => added));
  if (isSameText && place.side === 'on')
    return [{ kind: isIndenting(hunks) ? 'indent-lines' : 'move-lines', ...place }];
  return hunks.map((hunk) => ({
    kind:
      hunk.removed.length === 0
        ? 'add-lines'
        : hunk.added.length === 0
          ? 'drop-lines'
          : 'change-lines',
    ...placeOf([hunk], hasCode),
  }));
}

const isIndenting = (hunks: Hunk[]): boolean =>
  hunks.every(({ removed, added }) => trimmed(removed).join('\n') === trimmed(added).join('\n'));

/** What one edit does by itself, if `shown`, the diff of all the edits, still shows that. */
function changeOf(source: string, edit: Edit, shown: Hunk[], hasCode: HasCode) {
  const hunks = hunksBetween(source, spliced(source, edit.splices));
  const removed = new Set(removedLines(shown));
  const isShown = (own: Hunk) =>
    own.removed.length > 0
      ? removedLines([own]).every((line) => removed.has(line))
      : shown.some(
          ({ line, removed, added }) =>
            line <= own.line &&
            own.line <= line + removed.length &&
            own.added.every((text) => added.includes(text)),
        );
  if (hunks.length === 0 || !hunks.every(isShown)) return undefined;
  const { kind } = edit;
  if (kind !== 'move-statement')
    return { hunks, change: { kind, edit, ...placeOf(hunks, hasCode) } };

  // A diff may show that the statements which it passes have moved instead.
  const [{ from, to }] = edit.splices;
  const statement = source.slice(from, to).trimStart();
  const line = lineAt(source, to - statement.length);
  const [head] = statement.split('\n');
  const isSeenToMove =
    removed.has(line) &&
    hasCode(line) &&
    !isIndenting(hunks) &&
    addedTexts(shown).some((text) => text && (text.includes(head.trim()) || head.startsWith(text)));
  return isSeenToMove
    ? { hunks, change: { kind, edit, side: 'on' as const, lines: [line] } }
    : undefined;
}

/** Each is an edit of the copy that those before it made. */
export function changesOf(source: string, edits: Edit[], hasCode: HasCode): Change[] {
  const shown = hunksBetween(source, sourceAfter(source, edits));
  const parts = inSource(edits).map((edit) => edit && changeOf(source, edit, shown, hasCode));
  if (!parts.every((part) => part !== undefined)) return readOff(shown, hasCode);
  const accounted = new Set(parts.flatMap(({ hunks }) => removedLines(hunks)));
  return removedLines(shown).every((line) => accounted.has(line))
    ? parts.map(({ change }) => change)
    : readOff(shown, hasCode);
}
