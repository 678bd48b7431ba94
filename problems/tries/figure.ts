import { counted } from '../../judge/base/text.ts';
import type { LessonFigure } from '../../judge/problem/lesson.ts';
import { prefixesOf, trieScene } from '../kit/tries.ts';

const WORDS = ['cart', 'cat', 'car', 'do', 'dog'];

function* steps(): Generator<LessonFigure['steps'][number]> {
  for (const [i, word] of WORDS.entries()) {
    const known = WORDS.slice(0, i).flatMap(prefixesOf);
    const shared = prefixesOf(word).findLast((prefix) => known.includes(prefix)) ?? '';
    const start = shared ? `The way to "${shared}" is there already` : 'No word starts like it';
    const made =
      shared === word
        ? 'only mark'
        : `make ${counted(word.length - shared.length, 'node')}, and mark`;
    yield {
      scene: trieScene(WORDS.slice(0, i + 1), word)!,
      caption: `Add "${word}". ${start}, so ${made} its end with a ring.`,
    };
  }
  yield {
    scene: trieScene(WORDS, 'ca')!,
    caption: 'Look up "ca". Its node is there but has no ring, so it is a prefix and no word.',
  };
}

export default { title: 'Five words in a trie', steps: [...steps()] } satisfies LessonFigure;
