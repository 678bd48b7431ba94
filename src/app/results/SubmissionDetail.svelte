<script lang="ts">
  import Diff from '@lucide/svelte/icons/git-compare-arrows';
  import Terminal from '@lucide/svelte/icons/terminal';
  import History from '@lucide/svelte/icons/undo-2';
  import type { WholeSubmission } from '../../storage/records.ts';
  import CodeBlock from '../editor/CodeBlock.svelte';
  import CopyButton from '../ui/CopyButton.svelte';
  import { getAttempts } from '../workspace/attempts.svelte.ts';
  import { getDrafts } from '../workspace/drafts.ts';
  import { getView } from '../workspace/view.svelte.ts';

  let { submission }: { submission: WholeSubmission } = $props();

  const drafts = getDrafts();
  const attempts = getAttempts();
  const view = getView();

  function showResult(): void {
    attempts.revisit(submission);
    view.console = 'result';
  }
</script>

<div class="row">
  <button
    class="button small"
    onclick={() => drafts.replace(submission, 'restore', 'The submission is back in the editor.')}
  >
    <History />Restore
  </button>
  <button class="button small" onclick={showResult}><Terminal />Show result</button>
  <button
    class="button small"
    onclick={() => view.open({ kind: 'diff', solution: drafts.current, against: submission.id })}
  >
    <Diff />Compare with draft
  </button>
  <span class="push"><CopyButton text={submission.source} what="code" /></span>
</div>
<CodeBlock source={submission.source} language={submission.language} />
