import { expect, test } from 'vitest';
import figure from '../../problems/intervals/figure.ts';
import { layOutIntervals } from '../../src/drawings/intervals-layout.ts';
import { layOutStack } from '../../src/drawings/measure.ts';

test('the Intervals figure has one scale, in every part of every step', () => {
  const scenes = figure.steps.flatMap(({ scene }) =>
    scene.kind === 'stack' ? layOutStack(scene).placed.map((part) => part.scene) : scene,
  );
  const scales = scenes.map((scene) => [1, 4].map(layOutIntervals(scene).xOf).join());
  expect(new Set(scales).size).toBe(1);
});
