/** Hands each shape to its kind. A container gets these in turn, for what it holds. */
import type { Json } from '../../base/json.ts';
import { chainKind } from './chain.ts';
import { graphKind } from './graph.ts';
import { gridKind } from './grid.ts';
import type { Kind } from './kind.ts';
import { listKind } from './list.ts';
import { nullableKind } from './nullable.ts';
import { floatKind, intKind } from './number.ts';
import { anythingKind, booleanKind, choiceKind } from './plain.ts';
import type { Shape } from './shape.ts';
import { textKind } from './text.ts';
import { treeKind } from './tree.ts';
import { tupleKind } from './tuple.ts';

export const check = (shape: Shape, value: unknown, name: string): string | undefined =>
  KINDS[shape.kind].check(shape, value, name);

export const describe = (shape: Shape, name: string): string[] =>
  KINDS[shape.kind].describe(shape, name);

export const smaller = (shape: Shape, value: Json): Iterable<Json> =>
  KINDS[shape.kind].smaller(shape, value);

const inner: Kind<Shape> = { check, describe, smaller };

const KINDS: Record<Shape['kind'], Kind<Shape>> = {
  int: intKind,
  float: floatKind,
  boolean: booleanKind,
  text: textKind,
  choice: choiceKind,
  list: listKind(inner),
  tuple: tupleKind(inner),
  grid: gridKind(inner),
  graph: graphKind,
  chain: chainKind(listKind(inner)),
  tree: treeKind,
  nullable: nullableKind(inner),
  anything: anythingKind,
};
