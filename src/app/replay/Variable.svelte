<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { counted, numeral } from '../../../judge/base/text.ts';
  import type { Scene } from '../../../judge/problem/scene.ts';
  import type { Preview } from '../../../judge/wasm/recording.ts';
  import Drawing from '../../drawings/Drawing.svelte';
  import { changeOf, earlierItem } from './changes.ts';
  import Strip from './Strip.svelte';
  import Variable from './Variable.svelte';

  interface Props {
    label: string;
    path: string;
    value: Preview;
    /** Null if the variable is new, and undefined if there is nothing to compare with. */
    before?: Preview | null;
    scene?: Scene;
    open: Record<string, number>;
  }

  let { label, path, value, before, scene, open = $bindable() }: Props = $props();

  const PAGE = 30;
  const BLANK_CELLS = ['0', '"0"', 'F', '"."', '∞', '-1'];
  const CAPTIONS = { new: 'new', changed: 'changed', unknown: 'too large to compare' };

  const change = $derived(changeOf(value, before));
  const changed = $derived(change === 'new' || change === 'changed');
  const { grid, strip, items, size = 0 } = $derived(value);

  const summary = $derived.by(() => {
    if (grid) return `${numeral(grid.rows)} × ${numeral(grid.columns)}`;
    if (value.nodes) return `node ${value.nodes[0][1]}`;
    return strip ? counted(size, 'item') : value.text;
  });

  const list = (count: number) => (open = { ...open, [path]: count });
</script>

<div class={['line', { changed }]}>
  {#if size > 0}
    <button
      aria-label="Items of {label}"
      aria-expanded={!!items}
      onclick={() => list(items ? 0 : PAGE)}
    >
      {#if items}<ChevronDown />{:else}<ChevronRight />{/if}
    </button>
  {/if}
  <code>
    <b>{label}</b> = {summary}
  </code>
  {#if change}<span class="caption">{CAPTIONS[change]}</span>{/if}
</div>
{#if grid}
  <table aria-label={label}>
    <tbody>
      {#each grid.cells as row, r (r)}
        <tr>
          {#each row as cell, c (c)}
            <td
              class={{
                changed: before?.grid && before.grid.cells[r]?.[c] !== cell,
                blank: BLANK_CELLS.includes(cell),
              }}
            >
              {cell}
            </td>
          {/each}
          {#if grid.columns > row.length}<td class="blank">…</td>{/if}
        </tr>
      {/each}
      {#if grid.rows > grid.cells.length}<tr><td class="blank">⋮</td></tr>{/if}
    </tbody>
  </table>
{/if}
{#if scene && !items}<div class="drawn"><Drawing {scene} {label} /></div>{/if}
{#if strip && !items}<Strip {label} {strip} {size} before={before?.strip} />{/if}
{#if items}
  <div class="items">
    {#each items as [name, item], index (index)}
      <Variable
        label={name}
        path="{path}/{index}"
        value={item}
        before={earlierItem(before, name, index)}
        bind:open
      />
    {/each}
    {#if size > items.length}
      <button class="button small quiet" onclick={() => list(items.length * 3)}>
        Show more of {numeral(size)}
      </button>
    {/if}
  </div>
{/if}

<style>
  .line {
    position: relative;
    display: flex;
    align-items: baseline;
    gap: 8px;
    padding: 2px 6px 2px 20px;
    border-radius: 4px;
  }
  .line > button {
    position: absolute;
    inset: 0 auto auto -3px;
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--text-faint);
  }
  code {
    flex: 1;
    line-height: 20px;
    overflow-wrap: anywhere;
  }
  b {
    color: var(--accent);
    font-weight: 600;
  }
  .drawn {
    margin: 2px 0 6px 20px;
  }
  .drawn > :global(svg) {
    max-width: 100%;
    height: auto;
  }
  table {
    margin: 0 0 4px 20px;
    border-spacing: 1px;
    font: 11px/18px var(--mono);
    font-variant-ligatures: none;
    text-align: center;
    white-space: pre;
  }
  td {
    min-width: 19px;
    padding: 0 2px;
    border-radius: 3px;
    background: var(--accent-soft);
  }
  td.blank {
    background: var(--sunken);
    color: var(--text-faint);
  }
  .changed,
  td.changed {
    background: var(--warn-soft);
  }
  td.changed {
    outline: 1.5px solid var(--warn);
  }
  .items {
    margin-left: 9px;
    padding-left: 5px;
    border-left: 1px solid var(--line);
  }
</style>
