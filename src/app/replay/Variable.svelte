<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { counted, numeral } from '../../../judge/base/text.ts';
  import { tableOf, type Variables } from '../../../judge/explain/replay/drawn.ts';
  import type { Drawn } from '../../../judge/explain/replay/drawn-nodes.ts';
  import type { Preview } from '../../../judge/wasm/recording.ts';
  import Stage from '../visualiser/Stage.svelte';
  import { changeOf, earlierItem } from './changes.ts';
  import Strip from './Strip.svelte';
  import Table from './Table.svelte';
  import Variable from './Variable.svelte';

  interface Props {
    label: string;
    path: string;
    value: Preview;
    /** Null if the variable is new, and undefined if there is nothing to compare with. */
    before?: Preview | null;
    scene?: Drawn;
    /** Stands in place of the value's text. */
    about?: string;
    /** For the variables that index a table. */
    context: { variables: Variables; source: string };
    open: Record<string, number>;
  }

  let { label, path, value, before, scene, about, context, open = $bindable() }: Props = $props();

  const PAGE = 30;
  const CAPTIONS = { new: 'new', changed: 'changed', unknown: 'too large to compare' };

  const change = $derived(changeOf(value, before));
  const changed = $derived(change === 'new' || change === 'changed');
  const { strip, items, size = 0 } = $derived(value);
  const table = $derived(tableOf(label, value, context.variables, context.source));

  const summary = $derived.by(() => {
    if (about) return about;
    if (table?.columns) return `${numeral(table.rows)} × ${numeral(table.columns)}`;
    if (table) return counted(table.rows, 'row');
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
{#if table}<Table {label} {table} before={before?.grid?.cells} />{/if}
{#if scene && !items}
  <div class="drawn">
    <Stage {scene} {label} />
    {#if scene.notes?.length}<p class="caption">{scene.notes.join(' ')}</p>{/if}
  </div>
{/if}
{#if strip && !table && !scene && !items}<Strip
    {label}
    {strip}
    {size}
    before={before?.strip}
  />{/if}
{#if items}
  <div class="items">
    {#each items as [name, item], index (index)}
      <Variable
        label={name}
        path="{path}/{index}"
        value={item}
        before={earlierItem(before, name, index)}
        {context}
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
  .drawn :global(svg.drawing) {
    margin-left: 0;
  }
  .changed {
    background: var(--warn-soft);
  }
  .items {
    margin-left: 9px;
    padding-left: 5px;
    border-left: 1px solid var(--line);
  }
</style>
