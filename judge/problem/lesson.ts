import type { Scene } from './scene.ts';

/** `figure.ts`, in a track's folder: the lesson's template at work on one small input. */
export interface LessonFigure {
  title: string;
  steps: { scene: Scene; caption: string }[];
}
