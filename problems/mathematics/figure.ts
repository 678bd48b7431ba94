import { type LessonFigure, rowScene } from '../kit/index.ts';

const MOVES = [1, 2];
const LIMIT = 6;

function* steps(): Generator<LessonFigure['steps'][number]> {
  const wins: boolean[] = [];
  const sceneOf = (marked: number[], pointers?: Record<string, number>) =>
    rowScene(
      wins.map((won) => (won ? 'win' : 'lose')),
      { marked, pointers },
    );
  for (let n = 0; n <= LIMIT; n++) {
    const left = MOVES.filter((take) => take <= n).map((take) => n - take);
    const losing = left.find((rest) => !wins[rest]);
    wins.push(losing !== undefined);
    const lost =
      n === 0
        ? 'With no stones there is no move, so 0 loses.'
        : `Every move from ${n} leaves a winning position, so ${n} loses.`;
    yield {
      scene: sceneOf(losing === undefined ? left : [losing], { n }),
      caption:
        losing === undefined
          ? lost
          : `Taking ${n - losing} leaves ${losing}, which loses, so ${n} wins.`,
    };
  }
  yield {
    scene: sceneOf([...wins.keys()].filter((n) => !wins[n])),
    caption:
      'The multiples of 3 lose: whatever is taken from one, the other player takes the rest of 3.',
  };
}

export default { title: 'Take one stone or two', steps: [...steps()] } satisfies LessonFigure;
