/** The one place that a problem imports from. Helpers for a family of problems lie beside it. */
export type { Random } from '../../judge/base/random.ts';
export { chunks, indices, largest, permutations, sum, times } from '../../judge/base/sequences.ts';
export { clip, counted, listed, numeral } from '../../judge/base/text.ts';
export { classCalls, functionCall, inPlaceCall, roundTrip } from '../../judge/problem/calling.ts';
export type { Cases, Conclusion, Definition, Programs } from '../../judge/problem/definition.ts';
export { between, layoutOf, where, word } from '../../judge/problem/layout/declare.ts';
export { caseOf, type StdioArgs, stdioDefinition } from '../../judge/problem/layout/definition.ts';
export type { LessonFigure } from '../../judge/problem/lesson.ts';
export type { Meta, Track } from '../../judge/problem/listing.ts';
export { solve } from '../../judge/problem/reference.ts';
export { findCell, findItem, ruleOut } from '../../judge/problem/rules.ts';
export type * from '../../judge/problem/scene.ts';
export { rowScene, stackScene, tableScene, treeScene } from '../../judge/problem/shapes/picture.ts';
export * from '../../judge/problem/shapes/shape.ts';
export { ordinaryCases } from './ordinary-cases.ts';
export { allLists, steered } from './small-cases.ts';
