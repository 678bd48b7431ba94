<script lang="ts" generics="T">
  import CloudOff from '@lucide/svelte/icons/cloud-off';
  import type { Snippet } from 'svelte';
  import { messageOf } from '../../../judge/base/fault.ts';
  import Busy from './Busy.svelte';
  import Empty from './Empty.svelte';

  let { load, children }: { load: Promise<T>; children: Snippet<[T]> } = $props();
</script>

{#await load}
  <div class="waiting"><Busy text="Loading…" /></div>
{:then loaded}
  {@render children(loaded)}
{:catch error}
  <Empty icon={CloudOff} title="This did not load" text={messageOf(error)}>
    <button class="button" onclick={() => location.reload()}>Reload</button>
  </Empty>
{/await}

<style>
  /* It appears late, so that a quick load does not flash. */
  .waiting {
    padding: 36px;
    text-align: center;
    animation: appear 0.2s 0.25s both;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
