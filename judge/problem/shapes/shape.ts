import type { Json } from '../../base/json.ts';
import { graphKind, type GraphShape } from './graph.ts';
import { gridKind, type GridShape } from './grid.ts';
import { intKind, type IntShape } from './int.ts';
import type { Kind } from './kind.ts';
import { listKind, type ListShape } from './list.ts';
import { textKind, type TextShape } from './text.ts';
import { treeKind, type TreeShape } from './tree.ts';
import { tupleKind, type TupleShape } from './tuple.ts';

/** What a parameter may hold. Validation, constraints and starter code all derive from it. */
export type Shape =
  IntShape | TextShape | ListShape | GridShape | GraphShape | TupleShape | TreeShape;

// Looked up on use, because containers import this file in turn.
function kindOf(shape: Shape): Kind<Shape> {
  switch (shape.kind) {
    case 'int':
      return intKind;
    case 'text':
      return textKind;
    case 'list':
      return listKind;
    case 'grid':
      return gridKind;
    case 'tuple':
      return tupleKind;
    case 'tree':
      return treeKind;
    case 'graph':
      return graphKind;
  }
}

export const check = (shape: Shape, value: unknown, name: string): string | undefined =>
  kindOf(shape).check(shape, value, name);

export const describe = (shape: Shape, name: string): string[] =>
  kindOf(shape).describe(shape, name);

export const typeName = (shape: Shape): string => kindOf(shape).typeName(shape);

export const smaller = (shape: Shape, value: Json): Iterable<Json> =>
  kindOf(shape).smaller(shape, value);
