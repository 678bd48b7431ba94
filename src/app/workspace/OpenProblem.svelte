<script lang="ts">
  import type { Session } from '../../storage/records.ts';
  import Lazy from '../ui/Lazy.svelte';

  let { id, session }: { id: string; session?: Session } = $props();
</script>

<Lazy
  load={Promise.all([
    import('./Workspace.svelte'),
    import('../judging/client.ts').then(({ ask }) => ask('open', { problemId: id })),
  ])}
>
  {#snippet children([{ default: Workspace }, problem])}<Workspace {problem} {session} />{/snippet}
</Lazy>
