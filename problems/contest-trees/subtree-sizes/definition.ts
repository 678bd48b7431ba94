import {
  between,
  type Conclusion,
  counted,
  int,
  layoutOf,
  numeral,
  stdioDefinition,
} from '../../kit/index.ts';
import { nodeByNode, placesOf, rootedScene, showNodes } from '../../kit/link-proofs.ts';
import { nodesOf } from '../../kit/links.ts';
import { linksToParents, rooted, subtreeOf, subtreeSizes } from '../../kit/rooted-trees.ts';

export interface Input {
  /** Of the folders from 2 on. */
  parent: number[];
}

export const MOST = 200_000;

export const layout = layoutOf(
  'n / parent[2..n]',
  { n: int(1, MOST), parent: between(1, 'n') },
  { tree: 'parent' },
);

const treeOf = ({ parent }: Input) => rooted(linksToParents(parent));

const tellInside = ([folder, ...inside]: number[]): string =>
  inside.length === 0
    ? `Folder ${folder} is empty.`
    : `Folder ${folder} holds ${numeral(inside.length)} in all: ${showNodes('folder', inside)}.`;

function conclude(input: Input): Conclusion {
  const tree = treeOf(input);
  if (input.parent.length === 0) return { text: tellInside([1]) };
  const size = subtreeSizes(tree);
  const fullest = tree.order.slice(1).reduce((best, one) => (size[one] > size[best] ? one : best));
  const [, ...inside] = subtreeOf(tree, fullest);
  const rest = inside.length > 0 ? tellInside([fullest, ...inside]) : 'No other holds any.';
  return {
    text: `Folder 1 holds the ${input.parent.length === 1 ? 'other one' : counted(input.parent.length, 'other')}. ${rest}`,
    scene: rootedScene(tree, {
      current: inside.length > 0 ? fullest - 1 : undefined,
      marked: placesOf(inside),
    }),
  };
}

export default stdioDefinition<Input>({
  layout,
  solve: (input) => [
    subtreeSizes(treeOf(input))
      .slice(1)
      .map((size) => size - 1),
  ],
  solveSlowly({ parent }) {
    if (parent.length > 100) return undefined;
    const isInside = (folder: number, outer: number): boolean =>
      folder > 1 && (parent[folder - 2] === outer || isInside(parent[folder - 2], outer));
    const folders = nodesOf(parent.length + 1);
    return [folders.map((outer) => folders.filter((folder) => isInside(folder, outer)).length)];
  },
  conclude,
  check: nodeByNode('folder', (input, folder) => tellInside(subtreeOf(treeOf(input), folder))),
});
