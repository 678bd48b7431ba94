/** Reads how a problem is called from a few lines, such as `twoSum(nums: int[], target: int): int[]`. */
import { Refusal } from '../base/fault.ts';
import { clip } from '../base/text.ts';
import { type Calling, classCalls, type Signature } from '../problem/calling.ts';
import {
  boolean,
  chain,
  float,
  int,
  list,
  type Shape,
  text,
  tree,
} from '../problem/shapes/shape.ts';
import { type Limits, readLimits } from './limits.ts';

const TYPES =
  'int, float, boolean, string, char, ListNode, TreeNode, or any of those followed by []';

/** `path` is such as `grid[][]`. */
function shapeOf(type: string, path: string, limits: Limits): Shape {
  const [range, length] = [limits.range(path), limits.length(path)];
  if (type.endsWith('[][]') && limits.isRectangle(path) && !type.endsWith('[][][]')) {
    const columns = limits.length(`${path}[]`) ?? [1, 1000];
    return {
      kind: 'grid',
      cell: shapeOf(type.slice(0, -4), `${path}[][]`, limits),
      rows: length ?? [1, 1000],
      columns,
      square: limits.isSquare(path),
    };
  }
  if (type.endsWith('[]'))
    return list(
      shapeOf(type.slice(0, -2), `${path}[]`, limits),
      length,
      limits.isDistinct(path) ? { distinct: true } : undefined,
    );
  const value = int(...(limits.range('Node.val') ?? []));
  const shapes: Record<string, Shape> = {
    int: int(...(range ?? [])),
    float: float(...(range ?? [])),
    boolean: boolean(),
    string: text(limits.alphabet(path), length),
    char: text(limits.alphabet(path), [1, 1]),
    ListNode: chain(value, length ?? limits.range('nodes')),
    TreeNode: tree(value, length ?? limits.range('nodes')),
  };
  if (!Object.hasOwn(shapes, type))
    throw new Refusal(`"${clip(type, 30)}" is not a type. Use ${TYPES}.`);
  return shapes[type];
}

const LINE = /^(class +)?([a-z_]\w*) *\((.*)\) *(?:(?::|->) *(.+))?$/i;

function readLine(line: string, limits: Limits): Signature & { name: string; isClass: boolean } {
  const [, isClass, name, listed, returned = 'void'] = LINE.exec(line) ?? [];
  if (!name)
    throw new Refusal(
      `The signature "${clip(line, 60)}" should look like twoSum(nums: int[], target: int): int[].`,
    );
  const params = listed
    .split(',')
    .filter((param) => param.trim())
    .map((param) => {
      const [, own, type] = /^\s*([a-z]\w*)\s*:(.+)$/i.exec(param) ?? [];
      if (!own)
        throw new Refusal(
          `The parameter "${clip(param.trim(), 40)}" needs a name and a type, as in nums: int[].`,
        );
      return [own, shapeOf(type.replaceAll(' ', ''), own, limits)] as const;
    });
  if (new Set(params.map(([own]) => own)).size < params.length)
    throw new Refusal(`Two parameters of ${name} have the same name.`);
  const returns =
    returned.trim() === 'void'
      ? undefined
      : shapeOf(returned.replaceAll(' ', ''), '', readLimits(''));
  return { name, isClass: !!isClass, params: Object.fromEntries(params), returns };
}

/** No signature means standard input. A function that returns nothing answers in its first argument. */
export function readSignature(signature: string, limitsText: string): Calling {
  const limits = readLimits(limitsText);
  const [first, ...methods] = signature
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => readLine(line.trim(), limits));
  if (!first) return { kind: 'stdio' };
  const { name, params, returns } = first;
  if (first.isClass !== methods.length > 0)
    throw new Refusal(
      'Give one function, or a line "class Name(…)" and then a line for each method.',
    );
  if (first.isClass) {
    const entries = methods.map((method) => [
      method.name,
      { params: method.params, returns: method.returns },
    ]);
    return classCalls(name, {
      params,
      methods: Object.fromEntries(entries),
      calls: limits.range('calls') ?? [1, 10_000],
    });
  }
  if (Object.keys(params).length === 0) throw new Refusal(`${name} needs at least one parameter.`);
  return returns
    ? { kind: 'function', name, params, returns }
    : { kind: 'function', name, params, answerIn: 0 };
}
