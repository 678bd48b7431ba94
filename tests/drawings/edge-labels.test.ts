import { render } from 'svelte/server';
import { expect, test } from 'vitest';
import Drawing from '../../src/drawings/Drawing.svelte';
import { layOut } from '../../src/drawings/graph-layout.ts';

/** Each edge is its two nodes, and then its label. */
function graphOf(text, directed) {
  const edges = text.split(' ').map(([a, b, ...label]) => [+a, +b, { label: label.join('') }]);
  const size = 1 + Math.max(...edges.flatMap(([a, b]) => [a, b]));
  return { kind: 'graph', size, edges, directed };
}

const boxAround = (name, x, y, halfWidth, halfHeight) => ({
  name,
  left: x - halfWidth,
  right: x + halfWidth,
  top: y - halfHeight,
  bottom: y + halfHeight,
});

/** The labels as they are drawn. A monospaced letter is 0.6 of its size wide. */
function labelsOf(scene) {
  const { body } = render(Drawing, { props: { scene, label: '' } });
  const texts = body.matchAll(/class="weight[^"]*" x="(.*?)" y="(.*?)" font-size="(.*?)">(.*?)</g);
  return [...texts].map(([, x, y, size, text]) =>
    boxAround(text, +x, +y, 0.3 * size * text.length, size / 2),
  );
}

const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const GRAPHS = {
  'parallel edges': '014 019',
  'parallel and opposite flows': '013/3 014/4 127/9 210/5',
  'several each way': '0110 1020 0130 1040 0150',
  'pairs at every slope': '01-10 10-11 02-20 02-21 03-30 30-31 04-40 04-41 05-50 50-51',
  'long labels': '011000000000 10999999999 121000000000 121000000001 201000000002 02-1000000000',
  'loops at one node': '001 0022 00333 014',
  'edges that cross': '0110 0211 0312 0413 1214 1315 1416 2317 2418 3419',
};

test.each(
  Object.entries(GRAPHS).flatMap(([name, text]) => [
    [`${name}, directed`, graphOf(text, true)],
    [`${name}, undirected`, graphOf(text, false)],
  ]),
)('%s: labels are in the frame, and clear of each other and of the nodes', (_, scene) => {
  const { points, width, height } = layOut(scene);
  const labels = labelsOf(scene);
  expect(labels).toHaveLength(scene.edges.length);
  const nodes = [...points].map(([node, { x, y }]) => boxAround(`node ${node}`, x, y, 11, 11));
  const clashes = labels.flatMap((label, at) =>
    [...labels.slice(0, at), ...nodes]
      .filter((other) => meet(label, other))
      .map(({ name }) => `${label.name} on ${name}`),
  );
  expect(clashes).toEqual([]);
  expect(
    labels.filter((box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height),
  ).toEqual([]);
});

test('labels stand still while a walk goes on', () => {
  const scene = graphOf(GRAPHS['long labels'], true);
  const byName = (step) => labelsOf(step).sort((a, b) => a.name.localeCompare(b.name));
  expect(byName({ ...scene, trail: [0, 1, 2] })).toEqual(byName(scene));
});
