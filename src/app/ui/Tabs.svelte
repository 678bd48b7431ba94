<script lang="ts" generics="Id extends string">
  import type { Snippet } from 'svelte';
  import { keepFocus } from './keep-focus.ts';
  import { tabAfter } from './tab-keys.ts';

  interface Props {
    label: string;
    tabs: Partial<Record<Id, string>>;
    selected: Id;
    /** Shown at the far end of the bar. */
    aside?: Snippet;
    children: Snippet;
  }

  let { label, tabs, selected = $bindable(), aside, children }: Props = $props();

  const uid = $props.id();
  const ids = $derived(Object.keys(tabs) as Id[]);

  function onkeydown({ key }: KeyboardEvent): void {
    selected = tabAfter(key, ids, selected) ?? selected;
    document.getElementById(`${uid}-${selected}`)?.focus();
  }
</script>

<section class="card" aria-label={label} {@attach keepFocus('[role=tabpanel]')}>
  <div class="bar">
    <div role="tablist" aria-label={label}>
      {#each ids as id (id)}
        <button
          role="tab"
          id="{uid}-{id}"
          aria-selected={id === selected}
          tabindex={id === selected ? 0 : -1}
          onclick={() => (selected = id)}
          {onkeydown}
        >
          {tabs[id]}
        </button>
      {/each}
    </div>
    {@render aside?.()}
  </div>
  {#key selected}
    <div role="tabpanel" aria-labelledby="{uid}-{selected}" tabindex="0">{@render children()}</div>
  {/key}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
    padding: 0 8px;
    border-bottom: 1px solid var(--line);
  }
  [role='tablist'] {
    display: flex;
    max-width: 100%;
    overflow-x: auto;
  }
  [role='tab'] {
    height: 40px;
    padding: 0 9px;
    border: 0;
    background: none;
    color: var(--text-faint);
    font-size: 13px;
    font-weight: 550;
    outline-offset: -4px;
  }
  [role='tab']:hover {
    color: var(--text);
  }
  [role='tab'][aria-selected='true'] {
    color: var(--text);
    box-shadow: inset 0 -2px var(--accent);
  }
  [role='tabpanel'] {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 16px 17px 24px;
    overflow: auto;
    outline-offset: -2px;
  }
  @media (max-width: 420px) {
    .bar {
      padding: 0 4px;
    }
    [role='tab'] {
      min-width: 44px;
      height: 44px;
      padding: 0 6px;
    }
  }
</style>
