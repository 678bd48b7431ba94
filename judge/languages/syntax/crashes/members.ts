/** A field or a method that its owner lacks. */
import type { Crash } from '../../crash.ts';
import { COSTS } from '../costs.ts';
import { knownAt } from '../outline.ts';
import type { Node } from '../tree.ts';
import type { Sort } from './faults.ts';
import { atAll, nearestFirst, rewritingOf, rewritten, showNames } from './names.ts';
import { originOf, tellOrigin } from './origins.ts';
import {
  code,
  fieldOf,
  functionNamed,
  isInClass,
  linesAmong,
  onlyOne,
  type Scene,
  sentences,
} from './scene.ts';
import {
  atCrash,
  isReached,
  itemsOf,
  MOST_OPENED,
  showValue,
  sortOf,
  type State,
  type Value,
  valueOf,
} from './values.ts';
import { writesTo } from './writes.ts';

interface Lack {
  field: Node;
  value?: Value;
  sort?: Sort;
  /** The members that the owner is known to have. */
  fields: string[];
  methods: string[];
}

const isCalled = ({ parent }: Node): boolean =>
  !!parent!.parent!.is.call && parent!.parent!.children[0] === parent;

function lackOf(state: State, field: Node): Lack {
  const { scene } = state;
  const { rules, functions, grammar, fault } = scene;
  const [owner] = field.parent!.children;
  const value = valueOf(state, owner);
  const sort = sortOf(scene, fault.owner ?? value?.text);
  const isObject = value && (!sort || sort === 'record');
  const library = new Map(Object.entries(rules.naming!.members));
  const own =
    owner.text === rules.self
      ? functions.flatMap((fn) => (fn === scene.main ? [] : (grammar.nameOf(fn) ?? [])))
      : [];
  return {
    field,
    value,
    sort,
    fields: isObject ? itemsOf(state, value, MOST_OPENED).map(([label]) => label) : [],
    methods: [...(library.get(sort ?? owner.text)?.split(' ') ?? []), ...own],
  };
}

async function explainLack(
  scene: Scene,
  { field, value, sort, fields, methods }: Lack,
): Promise<Crash> {
  const { rules, fault, nodes } = scene;
  const { word, name: cost, perUnlikeness } = COSTS.crash;
  const [access, name] = [field.parent!, field.text];
  const [owner] = access.children;
  const alike = nodes.filter((one) => one.is.field && one.text === name);
  const uses = alike.filter(({ parent }) => parent!.text === access.text);
  const { ranked, near } = nearestFirst(name, [...fields, ...methods]);
  const rewritingTo = (other: string) =>
    isCalled(field) && fields.includes(other) ? `$0.${other}` : other;
  const edits = ranked.flatMap(({ word: other, apart }) =>
    [uses, alike].map((places) =>
      atAll(places, rewritingTo(other), 'change-field', cost + perUnlikeness * apart),
    ),
  );
  const what =
    value && owner.text !== rules.self
      ? `${code(owner.text)} is ${showValue(value)}, which`
      : code(owner.text);
  const told = `Line ${field.line} uses ${code(access.text)}, but ${what} has no ${isCalled(field) ? 'method ' : ''}${code(name)}.`;
  const lines = linesAmong(field.line, ...uses.map(({ line }) => line));
  const offering = (advice: string, rewriting: string): Crash => ({
    text: `${told} ${advice}`,
    lines,
    edits: [
      ...[uses, alike].map((places) => atAll(places, rewriting, 'change-word', word)),
      ...edits,
    ],
  });

  const own = sort && rewritingOf(rules.naming!.foreign[sort], name);
  if (own) return offering(`For that, write ${code(rewritten(field, own).text)}.`, own);
  if (isCalled(field) && fields.includes(name))
    return offering('It is a value, so it takes no brackets.', `$0.${name}`);
  const plain = knownAt(scene, field.from).find((one) => one.name === name && !isInClass(one.node));
  if (owner.text === rules.self && plain) {
    const splices = uses.map(({ from, parent }) => ({ from: parent!.from, to: from, text: '' }));
    return {
      text: `${told} The ${code(name)} of line ${plain.node.line} is written without ${code(rules.self)}.`,
      lines,
      edits: [{ kind: 'change-variable', splices, lines, cost: word }, ...edits],
    };
  }
  const [setter] = writesTo(scene, access.text).filter(({ target }) => target.line !== field.line);
  if (setter) {
    const { line } = setter.target;
    return {
      text: `${told} Line ${line} would give it one.`,
      lines: linesAmong(field.line, line),
      edits,
    };
  }
  const nearest = near ?? fault.near;
  if (nearest) return offering(`The nearest name is ${code(nearest)}.`, rewritingTo(nearest));

  const origin = value && owner.is.variable ? await originOf(scene, owner, value) : undefined;
  // A member that other values have is likely right, and the value wrong.
  const isMisplaced = origin?.kind === 'set' && fields.length === 0 && !sort;
  return {
    text: sentences(
      told,
      fields.length > 0
        ? `Its fields include ${showNames(fields)}.`
        : value && tellOrigin(owner, value, origin),
    ),
    lines: linesAmong(isMisplaced && origin.line, field.line, fields.length === 0 && origin?.line),
    edits,
  };
}

export async function unknownMember(scene: Scene): Promise<Crash | undefined> {
  const { fault, parts } = scene;
  const named = parts
    .flatMap((node) => fieldOf(node) ?? [])
    .filter(({ text }) => text === fault.name);
  const lack = await atCrash(scene, (state) => {
    const lacks = named
      .filter(({ parent }) => isReached(state, parent!))
      .map((field) => lackOf(state, field))
      .filter(({ fields }) => !fields.includes(fault.name!));
    const [sure] = lacks.filter(({ value, methods }) => value && !methods.includes(fault.name!));
    return sure ?? (onlyOne(lacks.map(({ field }) => field.parent!)) && lacks[0]);
  });
  return lack && explainLack(scene, lack);
}

/** The error does not say what was called, so the methods that are known to exist are ruled out. */
export async function calledNonFunction(scene: Scene): Promise<Crash | undefined> {
  const { parts, rules } = scene;
  const { lack, callee, value } = await atCrash(scene, (state) => {
    const callees = parts
      .filter((node) => node.is.call && isReached(state, node))
      .map(({ children }) => children[0]);
    const callee = callees.find((node) => node.is.variable && valueOf(state, node));
    const lacks = callees
      .flatMap((node) => fieldOf(node) ?? [])
      .map((field) => lackOf(state, field))
      .filter(({ field: { text, parent }, value, sort, methods }) => {
        const isSelf = parent!.children[0].text === rules.self;
        const isNumber = value && /^-?\d/.test(value.text) && !/^to[A-Z]|^valueOf$/.test(text);
        const isLocal = knownAt(scene, parent!.from).some(({ name }) => name === text);
        if (isSelf)
          return (
            isLocal || (!functionNamed(scene, text) && writesTo(scene, parent!.text).length === 0)
          );
        if (sort === 'record' && functionNamed(scene, text)) return false;
        return isNumber || (methods.length > 0 && !methods.includes(text));
      });
    return { lack: lacks.at(0), callee, value: callee && valueOf(state, callee) };
  });
  if (!callee || !value) return lack && explainLack(scene, lack);
  const origin = await originOf(scene, callee, value);
  return {
    text: sentences(
      `Line ${callee.line} calls ${code(callee.text)}, but that is ${showValue(value)} here, and not a function.`,
      tellOrigin(callee, value, origin),
    ),
    lines: linesAmong(callee.line, origin?.line),
    edits: [atAll([callee], `${callee.text}[$*]`, 'change-value', COSTS.crash.word)],
  };
}
