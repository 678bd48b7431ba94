import { counted, type LessonFigure, stackScene } from '../kit/index.ts';
import { nodeRow, placesOf, rootedScene } from '../kit/link-proofs.ts';
import { jumpTable, linksToParents, rooted } from '../kit/rooted-trees.ts';

const TREE = rooted(linksToParents([1, 2, 2, 4, 5, 5, 7, 8]));
const UP = jumpTable(TREE.parent).slice(0, 3);
const [START, LEVELS] = [9, 5];

type Step = LessonFigure['steps'][number];

/** The first `filled` rows are known. `stops` are the nodes met so far, and `read` the entries in use, by row. */
function step(
  caption: string,
  filled: number,
  stops: number[],
  read: Record<number, number[]> = {},
): Step {
  const rows = UP.map((row, j) => [
    `up[${j}]: ${counted(2 ** j, 'level')} up`,
    nodeRow(
      row.slice(1).map((node) => (j < filled ? node : '')),
      { marked: placesOf(read[j] ?? []) },
    ),
  ]);
  const tree = rootedScene(TREE, { marked: placesOf(stops), current: placesOf(stops).at(-1) });
  return { scene: stackScene({ tree, ...Object.fromEntries(rows) })!, caption };
}

function* steps(): Generator<Step> {
  yield step('Row 0 has each node’s parent. A 0 means that there is none.', 1, []);
  for (let j = 1; j < UP.length; j++) {
    const [middle, end] = [UP[j - 1][START], UP[j][START]];
    yield step(
      `A jump of ${2 ** j} is two jumps of ${2 ** (j - 1)}. Row ${j - 1} leads from ${START} to ${middle}, and from ${middle} to ${end}, so up[${j}][${START}] = ${end}.`,
      j + 1,
      [START, middle, end],
      { [j - 1]: [START, middle], [j]: [START] },
    );
  }

  const stops = [START];
  yield step(
    `Which node is ${LEVELS} levels above ${START}? In binary, ${LEVELS} is ${LEVELS.toString(2)}.`,
    UP.length,
    stops,
  );
  for (const [j, row] of UP.entries()) {
    const node = stops.at(-1)!;
    if ((LEVELS >> j) & 1) {
      stops.push(row[node]);
      const end = LEVELS >> j === 1 ? ', which is the answer' : '';
      const caption = `Bit ${j} is set, so jump ${counted(2 ** j, 'level')}: up[${j}][${node}] = ${row[node]}${end}.`;
      yield step(caption, UP.length, stops, { [j]: [node] });
    } else yield step(`Bit ${j} is not set, so stay at ${node}.`, UP.length, stops);
  }
}

export default { title: 'Binary lifting', steps: [...steps()] } satisfies LessonFigure;
