import type { LessonFigure } from '../judge/problem/lesson.ts';

const texts = import.meta.glob<string>('./*/lesson.md', { import: 'default', query: '?raw' });
const figures = import.meta.glob<LessonFigure>('./*/figure.ts', { import: 'default' });

export async function loadLesson(track: string) {
  const [text, figure] = await Promise.all([
    texts[`./${track}/lesson.md`](),
    figures[`./${track}/figure.ts`](),
  ]);
  return { text, figure };
}
