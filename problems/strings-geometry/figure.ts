import { type LessonFigure, rowScene, stackScene } from '../kit/index.ts';

const S = 'abacabab';

function* steps(): Generator<LessonFigure['steps'][number]> {
  const border = [0];
  const sceneOf = (marked: number[], pointers: Record<string, number>, read: number) =>
    stackScene({
      s: rowScene(S, { marked, pointers }),
      border: rowScene(
        [...S].map((_, at) => border[at] ?? '·'),
        { marked: [read] },
      ),
    })!;
  /** The first `length` letters, and as many that end before `end`. */
  const bothEnds = (length: number, end: number) =>
    [...S.slice(0, length)].flatMap((_, at) => [at, end - length + at]);

  yield { scene: sceneOf([], { i: 0 }, 0), caption: 'One letter has no border, so border[0] = 0.' };
  for (let i = 1; i < S.length; i++) {
    let k = border[i - 1];
    for (; k > 0 && S[i] !== S[k]; k = border[k - 1]) {
      yield {
        scene: sceneOf(bothEnds(k, i), { k, i }, k - 1),
        caption: `The border "${S.slice(0, k)}" goes on with ${S[k]}, but s[${i}] is ${S[i]}. Fall back to its own border: k = border[${k - 1}] = ${border[k - 1]}.`,
      };
    }
    border.push(S[i] === S[k] ? k + 1 : 0);
    yield {
      scene: sceneOf(bothEnds(border[i], i + 1), { k, i }, i),
      caption:
        border[i] > 0
          ? `s[${i}] and s[${k}] are both ${S[i]}, so the border grows to "${S.slice(0, k + 1)}": border[${i}] = ${k + 1}.`
          : `s[${i}] is not ${S[0]}, and there is nothing to fall back to: border[${i}] = 0.`,
    };
  }
}

export default { title: 'The prefix function', steps: [...steps()] } satisfies LessonFigure;
