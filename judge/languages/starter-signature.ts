/** Reads another judge's starter, in any of the languages, as a signature: `twoSum(nums: int[]): int[]`. */

const NAMES: Record<string, string> = {
  bool: 'boolean',
  str: 'string',
  character: 'char',
  None: 'void',
  double: 'float',
  integer: 'int',
  number: 'int',
};

function typeOf(written = 'int'): string {
  const bare = written.replace(/\s|['"]|\|\s*(null|None)/g, '');
  const [, holder, inner] = /^(Optional|[Ll]ist|Array)[[<](.*)[\]>]$/.exec(bare) ?? [];
  if (holder) return typeOf(inner) + (holder === 'Optional' ? '' : '[]');
  if (bare.endsWith('[]')) return `${typeOf(bare.slice(0, -2).replace(/^\((.*)\)$/, '$1'))}[]`;
  return Object.hasOwn(NAMES, bare) ? NAMES[bare] : bare;
}

/** A function's or method's name, its parameters, and perhaps its type, with the comment above it. */
const DECLARATION =
  /(\/\*\*(?:(?!\*\/)[^])*\*\/\s*)?^[ \t]*(?:(?:var|let|const) |def |function )?([\w.]+)(?: *= *function)? *\((.*)\)(?: *(?:->|:) *([^{\n]+?))? *[:{] *(?:\}|pass)?;?$/gm;

/** `hasFractions` says that a returned `number` is no integer. Nothing if it declares no function. */
export function signatureOfStarter(starter: string, hasFractions: boolean): string | undefined {
  const source = starter
    .replace(/\r/g, '')
    .replace(/^\s*(#|\/\/).*/gm, '')
    .replace(/\/\*\*\s*\* (Definition|Your)[^]*?\*\//g, '')
    .slice(0, 20_000);
  const lines = [...source.matchAll(DECLARATION)].map(
    ([, comment = '', name, params, returned]) => {
      const typed = params
        .split(',')
        .filter((param) => !/^\s*(self)?\s*$/.test(param))
        .map((param) => {
          const [own, type] = param.split(/[:=]/).map((part) => part.trim());
          const tagged = [...comment.matchAll(/@param *\{(.*?)\} *(\w+)/g)].find(
            (tag) => tag[2] === own,
          );
          return `${own}: ${typeOf(type ?? tagged?.[1])}`;
        });
      const returns = returned ?? /@returns? *\{(.*?)\}/.exec(comment)?.[1] ?? 'void';
      return {
        name: name.replace(/.*\./, ''),
        params: typed.join(', '),
        returns: typeOf(hasFractions ? returns.replace('number', 'float') : returns),
      };
    },
  );
  const written = ({ name, params, returns }: (typeof lines)[number]) =>
    `${name}(${params}): ${returns}`;
  const [, owner = source.includes('.prototype.') ? lines[0]?.name : 'Solution'] =
    /^class (\w+)/m.exec(source) ?? [];
  if (owner === 'Solution') return lines[0] && written(lines[0]);
  const isConstructor = ({ name }: { name: string }) =>
    [owner, 'constructor', '__init__'].includes(name);
  return [
    `class ${owner}(${lines.find(isConstructor)?.params ?? ''})`,
    ...lines.filter((line) => !isConstructor(line)).map(written),
  ].join('\n');
}
