import { times } from '../../judge/base/sequences.ts';
import type { LessonFigure } from '../../judge/problem/lesson.ts';
import { headedGrid, type Place } from '../kit/subproblems.ts';

const A = 'tea';
const B = 'eat';

function* steps(): Generator<LessonFigure['steps'][number]> {
  const table = times(A.length + 1, (i) =>
    times<number | null>(B.length + 1, (j) => (i === 0 || j === 0 ? 0 : null)),
  );
  const draw = (marked: Place[]) =>
    headedGrid(
      ` ${A}`,
      ` ${B}`,
      table.map((row) => row.map((cell) => cell ?? '')),
      marked,
    );
  yield { scene: draw([]), caption: 'An empty prefix shares nothing, so the border holds 0.' };
  for (let i = 1; i <= A.length; i++) {
    for (let j = 1; j <= B.length; j++) {
      const matches = A[i - 1] === B[j - 1];
      const sources: Place[] = matches
        ? [[i - 1, j - 1]]
        : [
            [i - 1, j],
            [i, j - 1],
          ];
      const length = Math.max(...sources.map(([r, c]) => table[r][c]!)) + (matches ? 1 : 0);
      table[i][j] = length;
      const rule = matches
        ? 'match, so add 1 to the cell up and to the left'
        : 'differ, so take the larger of the cells above and to the left';
      yield {
        scene: draw([...sources, [i, j]]),
        caption: `"${A[i - 1]}" and "${B[j - 1]}" ${rule}: ${length}.`,
      };
    }
  }
}

export default {
  title: `The longest subsequence of both "${A}" and "${B}"`,
  steps: [...steps()],
} satisfies LessonFigure;
