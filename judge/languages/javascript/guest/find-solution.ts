export type Callable = (...args: unknown[]) => unknown;

const property = (owner: unknown, name: string): unknown =>
  (owner as Record<string, unknown> | null | undefined)?.[name];

const isFunction = (value: unknown): value is Callable => typeof value === 'function';

const isClass = (value: Callable): boolean =>
  /^class\b/.test(Function.prototype.toString.call(value));

/** The method of an object or a class. It may be static, on the prototype, or an instance field. */
function methodOf(owner: unknown, name: string): Callable | undefined {
  const bind = (self: unknown): Callable | undefined => {
    const method = property(self, name);
    return isFunction(method) ? Function.prototype.bind.call(method, self) : undefined;
  };
  const canConstruct =
    isFunction(owner) && (isClass(owner) || isFunction(property(owner.prototype, name)));
  return bind(owner) ?? (canConstruct ? bind(Reflect.construct(owner, [])) : undefined);
}

/** A function with the expected name wins over a lone export, which may have any name. */
export function findSolution(
  name: string,
  declared: unknown,
  solutionClass: unknown,
  exported: unknown,
): Callable | undefined {
  if (isFunction(declared)) return declared;
  const byDefault = property(exported, 'default');
  for (const owner of [exported, byDefault, solutionClass, property(exported, 'Solution')]) {
    const method = methodOf(owner, name);
    if (method) return method;
  }
  return [byDefault, exported].filter(isFunction).find((candidate) => !isClass(candidate));
}

/** A class, or a function with a prototype, that is declared or exported. */
export const findClass = (
  name: string,
  declared: unknown,
  exported: unknown,
): Callable | undefined =>
  [declared, property(exported, name), property(exported, 'default'), exported].find(isFunction);
