<!-- Tags name the method, so they stay folded until the problem is solved. -->
<script lang="ts">
  import Tag from '@lucide/svelte/icons/tag';
  import { getPractice } from '../workspace/practice.ts';
  import { getProblem } from '../workspace/problem.ts';

  const { tags } = getProblem();
  const practice = getPractice();
  let isOpen = $state(false);
</script>

{#if !practice.solved && tags.length > 0}
  <button
    class="button small quiet"
    title="They give the method away"
    aria-expanded={isOpen}
    onclick={() => (isOpen = !isOpen)}
  >
    <Tag />{isOpen ? 'Hide tags' : 'Show tags'}
  </button>
{/if}
{#if practice.solved || isOpen}
  {#each tags as tag (tag)}<span class="tag">{tag}</span>{/each}
{/if}
