import type { Element, Nodes } from 'hast';

export const classesOf = ({ properties }: Element): string[] =>
  (properties.className as string[] | undefined) ?? [];

export const elementsIn = (node: Nodes): Element[] =>
  'children' in node ? (node.children as Nodes[]).filter((child) => child.type === 'element') : [];

/** `names` are such as `pre`, `.sample` or `#task`. */
export const isAny = (element: Element, names: string[]): boolean =>
  names.includes(element.tagName) ||
  names.includes(`#${element.properties.id}`) ||
  classesOf(element).some((name) => names.includes(`.${name}`));

/** The first in the document's order, which may be the node itself. */
export function find(node: Nodes, names: string[]): Element | undefined {
  if (node.type === 'element' && isAny(node, names)) return node;
  for (const child of elementsIn(node)) {
    const found = find(child, names);
    if (found) return found;
  }
}

export function contentOf(node: Nodes): string {
  if (node.type === 'text') return node.value;
  return 'children' in node ? node.children.map(contentOf).join('') : '';
}

export const element = (tagName: string, children: Element['children']): Element => ({
  type: 'element',
  tagName,
  properties: {},
  children,
});

export const holding = (tagName: string, value: string): Element =>
  element(tagName, [{ type: 'text', value }]);
