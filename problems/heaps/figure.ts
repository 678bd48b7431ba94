import type { LessonFigure } from '../../judge/problem/lesson.ts';
import { rowScene, stackScene, treeScene } from '../../judge/problem/shapes/picture.ts';

const ITEMS = [7, 4, 9, 2, 8, 12, 5];
const K = 3;

function* steps(): Generator<LessonFigure['steps'][number]> {
  // A sorted list is one of the heaps that hold its items.
  const heap: number[] = [];
  for (const [i, item] of ITEMS.entries()) {
    heap.push(item);
    heap.sort((a, b) => a - b);
    const dropped = heap.length > K ? heap.shift() : undefined;
    const outcome =
      dropped === undefined
        ? `The least so far, ${heap[0]}, is on top.`
        : `That makes ${K + 1} items, so remove the top, which is ${dropped}.`;
    const scene = stackScene({
      items: rowScene(ITEMS, { pointers: { item: i } }),
      heap: treeScene(heap, { marked: dropped === item ? [] : [heap.indexOf(item)] }),
    })!;
    yield { scene, caption: `Add ${item}. ${outcome}` };
  }
}

export default { title: `Keeping the ${K} greatest`, steps: [...steps()] } satisfies LessonFigure;
