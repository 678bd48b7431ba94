import { expect, test } from 'vitest';
import { partsOfLesson } from '../../judge/problem/lesson.ts';
import { loadLesson } from '../../problems/lessons.ts';
import { tracks } from '../../problems/listings.ts';
import { measure } from '../../src/drawings/measure.ts';

test.each(Object.keys(tracks))(
  '%s has a template in all three languages, and a figure',
  async (track) => {
    const { text, figure } = await loadLesson(track);
    const [js, py, cpp] = ['js', 'py', 'cpp'].map((language) => partsOfLesson(text, language));
    expect(js.map(({ isCode }) => isCode)).toContain(true);
    expect(py.map(({ isCode }) => isCode)).toEqual(js.map(({ isCode }) => isCode));
    expect(cpp.map(({ isCode }) => isCode)).toEqual(js.map(({ isCode }) => isCode));
    expect(figure.steps.length).toBeGreaterThanOrEqual(3);
    for (const { scene, caption } of figure.steps) {
      expect(caption).not.toMatch(/undefined|NaN/);
      expect(measure(scene).width).toBeLessThan(560);
    }
  },
);
