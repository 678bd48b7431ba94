<script lang="ts">
  import type { Sitting } from '../../storage/records.ts';
  import Lazy from '../ui/Lazy.svelte';

  let { id, sitting }: { id: string; sitting?: Sitting } = $props();
</script>

<Lazy
  load={Promise.all([
    import('./Workspace.svelte'),
    import('../judging/client.ts').then(({ ask }) => ask('open', { problemId: id })),
  ])}
>
  {#snippet children([{ default: Workspace }, problem])}<Workspace {problem} {sitting} />{/snippet}
</Lazy>
