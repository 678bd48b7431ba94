<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { toast } from '../state/toasts.svelte.ts';
  import IconButton from './IconButton.svelte';

  let { text, what }: { text: string; what: string } = $props();

  let copied = $state(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      copied = true;
      setTimeout(() => (copied = false), 1500);
    } catch {
      toast('The browser did not allow copying.');
    }
  }
</script>

<IconButton small icon={copied ? Check : Copy} label="Copy {what}" onclick={copy} />
