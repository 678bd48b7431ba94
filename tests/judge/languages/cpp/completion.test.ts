import { expect, test } from 'vitest';
import { complete } from '../../../../judge/languages/cpp/completion/complete.ts';

const DECLARED = `using Heap = priority_queue<int>;
typedef set<int> Bag;
#define vi vector<int>
template <class T> using Ranked = tree<T, null_type>;
vi row; Ranked<int> ranked;
struct Edge { int weight; std::string label; };
deque<int> lanes[10], lane;
int f(const vector<vector<int>>& grid, map<int, stack<int>> piles, TreeNode* root, Edge edge) {
  Heap heap; Bag bag(lane.begin(), lane.end());
  for (pair<int, int> item : piles) edge.weight++;
  `;

async function offered(before) {
  const source = `${DECLARED}${before}\n}`;
  const offers = await complete(before, (pattern) => source.match(pattern) ?? [], source);
  return offers.flatMap(({ labels }) => labels);
}

test.each([
  ['', 'lower_bound', 'push_back'],
  ['std::', 'unordered_map', 'while'],
  ['numeric_limits<int>::', 'lowest', 'sort'],
  ['grid.', 'push_back', 'top'],
  ['x = grid[at[0]].', 'push_back', 'top'],
  ['piles.', 'lower_bound', 'top'],
  ['piles[1].', 'top', 'lower_bound'],
  ['heap.', 'top', 'front'],
  ['bag.', 'contains', 'top'],
  ['row.', 'push_back', 'top'],
  ['ranked.', 'order_of_key', 'top'],
  ['lane.', 'push_front', 'top'],
  ['lanes[2].', 'push_front', 'top'],
  ['item.', 'second', 'size'],
  ['edge.label.', 'substr', 'top'],
  ['edge.', 'weight', 'min_element'],
  ['root->', 'left', 'next'],
  ['cin.', 'tie', 'size'],
])('after "%s" comes %s, and not %s', async (before, wanted, unwanted) => {
  const labels = await offered(before);
  expect(labels).toContain(wanted);
  expect(labels).not.toContain(unwanted);
});

test.each(['cin >>', 'case 1:', 'x = 1.'])('nothing is offered after "%s"', async (before) => {
  expect(await offered(before)).toEqual([]);
});
