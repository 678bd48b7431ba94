/** What the search for a repair observed, in words. */
import { counted, numeral } from '../../base/text.ts';
import type { Edit } from '../../languages/edit.ts';
import { type Finding, firstLines, MOST_LINES, showLines } from './finding.ts';
import type { Coverage, Trial } from './panel.ts';
import type { Scored, Search } from './repair.ts';

function placed({ what, lines, splices }: Edit): string {
  const isInsertion = /added$/.test(what) && splices.every(({ from, to }) => from === to);
  if (what.endsWith('moved')) return `the statement on line ${lines[0]} is moved`;
  if (!isInsertion) return `${what} on ${showLines(firstLines(lines))}`;
  return lines.length === 2 && lines[1] > lines[0]
    ? `${what} between ${showLines(lines)}`
    : `${what} after line ${lines[0]}`;
}

export function tellRepair({
  source,
  edits,
  proof,
  rival,
}: NonNullable<Search['repair']>): Finding {
  const fresh = proof.fresh > 0 ? ` and ${counted(proof.fresh, 'fresh one')}` : '';
  const [first, second] = edits.map(placed);
  const changes = first === second ? `${first}, twice` : edits.map(placed).join(', and ');
  const outcome = `All ${counted(proof.hidden, 'hidden case')}${fresh} pass once ${changes}.`;
  const own = firstLines([
    ...edits.map(({ lines }) => lines[0]),
    ...edits.flatMap(({ lines }) => lines),
  ]);
  const other = rival && own.length < MOST_LINES && !edits[0].trap ? [rival.lines[0]] : [];
  const aside = other.map(
    (line) => `An edit at line ${line} would also pass the few cases that it was tried on.`,
  );
  return {
    kind: 'repair',
    text: [...edits.flatMap(({ trap }) => trap ?? []), outcome, ...aside].join(' '),
    lines: [...own, ...other],
    fixed: source,
  };
}

export interface Sizes {
  failing: number;
  passing: number;
}

export function sizesOf(panel: Trial[]): Sizes {
  const failing = panel.filter(({ fails }) => fails).length;
  return { failing, passing: panel.length - failing };
}

const effectOf = ({ fixed, broken }: Scored, { failing, passing }: Sizes): string =>
  `puts right ${numeral(fixed)} of ${counted(failing, 'failing case')} tried` +
  (passing > 0
    ? `, and breaks ${broken === 0 ? 'none' : numeral(broken)} of ${numeral(passing)} that passed`
    : '');

/** A trap counts only if avoiding it does good, and no harm. */
export function tellTrap(scored: Scored, sizes: Sizes): Finding | undefined {
  const [{ trap, lines }] = scored.edits;
  if (scored.broken > 0 || 2 * scored.fixed < sizes.failing) return undefined;
  return {
    kind: 'trap',
    text: `${trap} Avoiding that ${effectOf(scored, sizes)}.`,
    lines: firstLines(lines),
  };
}

/** With no repair: the lines where edits did most good, or else one that only failing cases reach. */
export function tellSuspects(
  { scored }: Search,
  coverage: Coverage,
  sizes: Sizes,
  thrownAt?: number,
): Finding | undefined {
  const merit = ({ fixed, broken, edits }: Scored) =>
    fixed / sizes.failing - broken / 4 - edits[0].cost / 12;
  const best = scored.filter((one) => merit(one) > 0.1).sort((a, b) => merit(b) - merit(a));
  if (best.length > 0) {
    const lines = firstLines([
      ...best
        .filter((one) => merit(one) > merit(best[0]) - 0.35)
        .map(({ edits }) => edits[0].lines[0]),
      ...best[0].edits[0].lines,
    ]);
    const text = `No edit that was tried repairs it. Those at ${showLines(lines)} came closest: the best, at line ${lines[0]}, ${effectOf(best[0], sizes)}.`;
    return { kind: 'suspect', text, lines };
  }
  if (thrownAt) return undefined;
  const telling = [...coverage].filter(
    ([, { failing, passing }]) =>
      failing === sizes.failing &&
      passing <= sizes.passing / 5 &&
      sizes.passing >= 10 &&
      sizes.failing >= 3,
  );
  if (telling.length === 0) return undefined;
  const lines = telling.map(([line]) => line).sort((a, b) => a - b);
  const { passing } = coverage.get(lines[0])!;
  return {
    kind: 'suspect',
    text: `Line ${lines[0]} runs in all ${counted(sizes.failing, 'failing case')} tried, and in ${numeral(passing)} of ${numeral(sizes.passing)} that passed.`,
    lines: lines.slice(0, 1),
  };
}
