<!-- For a user who has work, and nothing that protects it. -->
<script lang="ts">
  import { isWebKit, shouldExport } from '../state/persistence.svelte.ts';
  import { DATA_HREF } from '../state/route.svelte.ts';
  import Notice from '../ui/Notice.svelte';
</script>

{#if shouldExport()}
  <Notice tone={isWebKit ? 'warning' : 'info'}>
    {isWebKit
      ? 'This browser can delete your work after seven days without a visit.'
      : 'This browser may delete your work when it runs short of space.'}
    <a href={DATA_HREF}>Keep it in a folder, or export a copy.</a>
  </Notice>
{/if}
