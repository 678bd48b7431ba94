/** C++ copies where other languages share: a copy loses changes, and takes time. */
import type { Edit } from '../../../edit.ts';
import type { Outline } from '../../../syntax/outline.ts';
import { assignmentsIn, functionAround, type Node, type Span } from '../../../syntax/tree.ts';
import { binderOf, initialOf, layersOf, scopeOf, typeNodeOf } from '../declarations.ts';
import { isNumber, isSized, typeOf } from '../types.ts';
import { callsOf, definitionsIn, matchesIn, mayChange, trap, usesOf } from './trap.ts';

const isReference = (name: Node): boolean => layersOf(name).includes('Reference');

const isParameter = (name: Node): boolean => binderOf(name).type === 'ParameterDeclaration';

/** The places of the `&`: after the type, and in the type of a `function` that holds the lambda. */
function byReference(name: Node, lead = ''): [Span[], string[]] | undefined {
  const type = typeNodeOf(binderOf(name));
  if (!type) return undefined;
  if (layersOf(name).includes('Pointer')) return [[name], [`&${name.text}`]];
  const fn = functionAround(name);
  const holder = isParameter(name) && fn?.type === 'LambdaExpression' && fn.parent!.parent;
  const held = holder && typeNodeOf(holder);
  const quoted = type.text.replace(/[^\w\s]/g, '\\$&');
  const echoes = held ? matchesIn(held, new RegExp(`(?<=[(,]\\s*)${quoted}(?=\\s*[,)])`, 'g')) : [];
  const spans = [type, ...(echoes.length === 1 ? echoes : [])];
  return [spans, spans.map(({ text }) => `${lead}${text}&`)];
}

export function* copies(outline: Outline): Generator<Edit> {
  for (const name of definitionsIn(outline)) {
    const [binder, scope] = [binderOf(name), scopeOf(name)!];
    if (scope === outline.main && isParameter(name)) continue;
    const initial = initialOf(name);
    const isOfAnother = initial?.is.access || initial?.is.variable || initial?.call?.receiver;
    if (!isParameter(name) && binder.type !== 'ForRangeLoop' && !isOfAnother) continue;
    const isChanged = usesOf(outline, name, scope).some(mayChange);
    if (isReference(name)) {
      const [sign] = matchesIn(binder, /&+/g);
      if (sign && sign.from < name.from && (isChanged || !isParameter(name)))
        yield trap(
          [sign],
          [/\w\w/.test(outline.source[sign.from - 1] + outline.source[sign.to]) ? ' ' : ''],
          'changed-original',
          name,
        );
    } else if (
      isChanged &&
      (binder.type !== 'Declaration' || !isNumber(typeOf(name)) || initial?.is.access)
    ) {
      const shared = byReference(name);
      if (shared) yield trap(...shared, 'changed-copy', name);
    }
  }
  for (const node of outline.nodes)
    if (node.type === 'LambdaCaptureSpecifier' && node.text === '[=]')
      yield trap([node], ['[&]'], 'early-capture');
}

/** Their cost may show only on large cases. Each kind is undone everywhere at once. */
export function* speedUps(outline: Outline): Generator<Edit> {
  const passed = definitionsIn(outline).filter(
    (name) =>
      isParameter(name) &&
      !isReference(name) &&
      isSized(typeOf(name)) &&
      scopeOf(name) !== outline.main,
  );
  const isChanged = (name: Node) => usesOf(outline, name, scopeOf(name)!).some(mayChange);
  const unchanged = passed.filter((name) => !isChanged(name));
  // A table of what is known must be shared, though it is changed.
  for (const names of unchanged.length < passed.length ? [passed, unchanged] : [passed]) {
    const all = names.flatMap((name) => {
      const isText = typeOf(name) === 'string' && unchanged.includes(name);
      const shared = byReference(
        name,
        isText && !/^const/.test(binderOf(name).text) ? 'const ' : '',
      );
      return shared ? [shared] : [];
    });
    if (all.length > 0)
      yield trap(
        all.flatMap(([spans]) => spans),
        all.flatMap(([, texts]) => texts),
        'costly-copy',
        names[0],
      );
  }

  const appends = assignmentsIn(outline.nodes).filter(
    ({ target, operator, value }) =>
      operator.text === '=' &&
      typeOf(target) === 'string' &&
      value.binary?.left.text === target.text,
  );
  if (appends.length > 0)
    yield trap(
      appends.map(({ node }) => node),
      appends.map(({ target, value }) => `${target.text} += ${value.binary!.right.text}`),
      'costly-append',
      appends[0].node,
    );

  const searches = callsOf(outline, /^((lower|upper)_bound|find|count)$/).filter(
    ({ receiver, args }) =>
      !receiver && args.length === 3 && /^\w*set</.test(typeOf(args[0].call?.receiver) ?? ''),
  );
  if (searches.length > 0)
    yield trap(
      searches.map(({ node }) => node),
      searches.map(({ name, args }) => `${args[0].call!.receiver!.text}.${name}(${args[2].text})`),
      'linear-search',
      searches[0].node,
    );
}
