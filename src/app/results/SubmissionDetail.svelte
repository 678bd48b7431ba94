<script lang="ts">
  import Diff from '@lucide/svelte/icons/git-compare-arrows';
  import Terminal from '@lucide/svelte/icons/terminal';
  import History from '@lucide/svelte/icons/undo-2';
  import type { WholeSubmission } from '../../storage/submissions.ts';
  import CodeBlock from '../editor/CodeBlock.svelte';
  import CopyButton from '../ui/CopyButton.svelte';
  import { getDesk } from '../workspace/desk.svelte.ts';

  let { submission }: { submission: WholeSubmission } = $props();

  const desk = getDesk();

  function showResult(): void {
    desk.attempts.revisit(submission);
    desk.view.console = 'result';
  }
</script>

<div class="row">
  <button
    class="button small"
    onclick={() =>
      desk.replaceDraft(submission, 'restore', 'The submission is back in the editor.')}
  >
    <History />Restore
  </button>
  <button class="button small" onclick={showResult}><Terminal />Show result</button>
  <button
    class="button small"
    onclick={() => desk.open({ kind: 'diff', solution: desk.solution, against: submission.id })}
  >
    <Diff />Compare with draft
  </button>
  <span class="push"><CopyButton text={submission.source} what="code" /></span>
</div>
<CodeBlock source={submission.source} language={submission.language} />
