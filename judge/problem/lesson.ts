import type { Scene } from './scene.ts';

/** `figure.ts`, in a track's folder: the lesson's template at work on one small input. */
export interface LessonFigure {
  title: string;
  steps: { scene: Scene; caption: string }[];
}

/** A lesson's prose, and between it those of its templates that are written in `language`. */
export const partsOfLesson = (text: string, language: string) =>
  [...text.matchAll(/```(\w+)\n(.*?)```|((?:(?!```).)+)/gs)]
    .filter(([whole, tag]) => (tag ? tag === language : whole.trim()))
    .map(([, tag, code, prose]) => ({ isCode: tag !== undefined, text: code ?? prose }));
