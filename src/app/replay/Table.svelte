<!-- A list of lists, with its indices and the variables that index it. -->
<script lang="ts">
  import { indices, largest } from '../../../judge/base/sequences.ts';
  import { counted } from '../../../judge/base/text.ts';
  import type { Table } from '../../../judge/explain/replay/drawn.ts';

  let { label, table, before }: { label: string; table: Table; before?: string[][] } = $props();

  const BLANK_CELLS = ['0', '"0"', 'F', '"."', '∞', '-1'];

  const { cells, lengths, rows, rowPointers, columnPointers, cursors } = $derived(table);
  const columns = $derived(indices(largest(cells.map(({ length }) => length))));
  const namesAt = (pointers: Record<string, number>, at: number): string =>
    Object.keys(pointers)
      .filter((name) => pointers[name] === at)
      .join(' ');

  const notes = $derived([
    ...cursors.map(({ name, row, column }) => {
      const isDrawn = cells[row]?.[column] !== undefined;
      return `${name} is [${row}][${column}]${isDrawn ? '' : ', which is not drawn'}.`;
    }),
    ...(rows > cells.length ? [`The first ${counted(cells.length, 'row')} are drawn.`] : []),
    ...(largest(lengths) > columns.length
      ? [`The first ${counted(columns.length, 'column')} are drawn.`]
      : []),
  ]);
</script>

<table aria-label={label}>
  <thead>
    <!-- It keeps its height when empty, so that the table stands still. -->
    <tr class="pointers">
      <td></td>
      {#each columns as c (c)}<td><b>{namesAt(columnPointers, c)}</b></td>{/each}
    </tr>
    <tr>
      <td></td>
      {#each columns as c (c)}<th scope="col">{c}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each cells as row, r (r)}
      <tr>
        <th scope="row"><b>{namesAt(rowPointers, r)}</b> {r}</th>
        {#each row as cell, c (c)}
          <td
            class={{
              changed: before && before[r]?.[c] !== cell,
              blank: BLANK_CELLS.includes(cell),
            }}
            aria-current={cursors.some(({ row, column }) => row === r && column === c) || undefined}
          >
            {cell}
          </td>
        {/each}
        {#if row.length === 0}<td class="empty">[]</td>{/if}
        {#if lengths[r] > row.length}<td class="blank">…</td>{/if}
      </tr>
    {/each}
    {#if rows > cells.length}<tr><th scope="row">⋮</th></tr>{/if}
  </tbody>
</table>
{#if notes.length > 0}<p class="caption">{notes.join(' ')}</p>{/if}

<style>
  table {
    margin: 0 0 4px 20px;
    border-spacing: 1px;
    font: 11px/18px var(--mono);
    font-variant-ligatures: none;
    text-align: center;
    white-space: pre;
  }
  th {
    color: var(--text-faint);
    font-size: 10px;
    font-weight: 400;
  }
  th[scope='row'] {
    min-width: 38px;
    padding-right: 3px;
    text-align: right;
  }
  b {
    color: var(--accent);
  }
  thead {
    line-height: 12px;
  }
  .pointers {
    height: 14px;
  }
  tbody td {
    min-width: 19px;
    padding: 0 2px;
    border-radius: 3px;
    background: var(--accent-soft);
  }
  td.blank {
    background: var(--sunken);
    color: var(--text-faint);
  }
  td.empty {
    background: none;
    color: var(--text-faint);
  }
  td.changed {
    outline: 1.5px solid var(--warn);
    background: var(--warn-soft);
  }
  td[aria-current] {
    background: var(--accent-fill);
    color: var(--on-accent);
    font-weight: 700;
  }
  p {
    margin: 0 0 4px 20px;
  }
</style>
