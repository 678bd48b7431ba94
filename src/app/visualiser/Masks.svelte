<script lang="ts">
  import { indices } from '../../../judge/base/sequences.ts';
  import type { MaskTable } from '../../../judge/explain/trace/mask-table.ts';

  let { table }: { table: MaskTable } = $props();

  const BLOCK = 8;

  const { bits, isFull, cells, current } = $derived(table);
  const rows = $derived(cells.length);
  const blockRows = $derived(isFull ? (bits > 4 ? 2 * BLOCK : BLOCK) : rows);
</script>

<section class="stack tight" aria-label="Visited states by mask and node">
  <h3>
    Node × mask
    <span class="caption">
      {isFull
        ? 'the distance of each visited state'
        : 'visited states, counted by the number of bits set, as there are too many masks to list'}
    </span>
  </h3>
  <div class="blocks">
    {#each { length: Math.ceil(rows / blockRows) }, block (block)}
      <table>
        <thead>
          <tr>
            <th>{isFull ? 'mask' : 'bits'}</th>{#each indices(bits) as node (node)}<th>
                {node}
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each indices(rows).slice(block * blockRows, (block + 1) * blockRows) as row (row)}
            <tr>
              <th scope="row">{isFull ? (row + 1).toString(2).padStart(bits, '0') : row + 1}</th>
              {#each indices(bits) as node (node)}
                <td
                  class={{
                    seen: cells[row][node] !== undefined,
                    now: current?.[0] === row && current[1] === node,
                  }}
                >
                  {cells[row][node]}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/each}
  </div>
</section>

<style>
  .blocks {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 8px 14px;
  }
  table {
    border-spacing: 1px;
    font: 10.5px/16px var(--mono);
    text-align: center;
  }
  th {
    padding: 0 3px;
    color: var(--text-faint);
    font-weight: 400;
  }
  td {
    min-width: 17px;
    padding: 0 1px;
    border-radius: 3px;
    background: var(--sunken);
  }
  .seen {
    background: var(--accent-soft);
  }
  .now {
    background: var(--accent-fill);
    color: var(--on-accent);
    font-weight: 700;
  }
</style>
