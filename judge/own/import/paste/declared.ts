/** Settles the types of what a starter declares, and writes it as a signature. */
import { clip } from '../../../base/text.ts';
import type { Declaration } from '../../../languages/declarations.ts';
import type { OwnProblem } from '../../format.ts';
import { typeOfValues, type Value } from './values.ts';

export type Examples = OwnProblem['examples'];

export interface Called {
  signature: string;
  examples: Examples;
  /** The types of what a solution gives. */
  answers: string[];
  /** Why it cannot be called as its own judge calls it. */
  obstacle?: string;
  doubt?: string;
}

export interface Read {
  examples: Examples;
  inputs: Value[][];
  outputs: Value[][];
  story: string;
}

const KNOWN =
  /^(?:int|long|float|boolean|string|char|ListNode|TreeNode|node|cycle|Graph|count)(?:\[\])*$|^void$/;

export const written = ({ name, params, returns }: Declaration, isClass = false): string => {
  const list = params.map((param) => `${param.name}: ${known(param.type)}`).join(', ');
  return isClass ? `class ${name}(${list})` : `${name}(${list}): ${known(returns)}`;
};

const known = (type = 'any'): string => (KNOWN.test(type) ? type : 'any');

/** A `number` is whole unless an example has a point, and a missing type is that of the examples. */
export function settled(declared: string | undefined, values: Value[], fallback?: string): string {
  const seen = typeOfValues(values.map(({ value }) => value));
  const hasPoint = values.some(({ source }) => /^[^"']*\d\.\d/.test(source));
  if (declared) return declared.replace('number', hasPoint ? 'float' : 'int');
  return (seen === 'int[]' && fallback) || (hasPoint ? seen.replace('int', 'float') : seen);
}

export function unknownTypeIn(declarations: Declaration[]): string | undefined {
  const types = declarations.flatMap(({ params, returns }) => [
    ...params.map(({ type }) => type),
    returns,
  ]);
  const type = types.find((one) => one && !KNOWN.test(one));
  return (
    type &&
    `It uses a type of its own, ${clip(type.replace(/(?:\[\])+$/, ''), 40)}, which Frontier cannot build.`
  );
}
