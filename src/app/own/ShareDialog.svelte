<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { messageOf, Refusal } from '../../../judge/base/fault.ts';
  import { MB } from '../../../judge/base/limits.ts';
  import { listed } from '../../../judge/base/text.ts';
  import type { Solution } from '../../../judge/languages/language.ts';
  import { wholeFile } from '../../storage/packed.ts';
  import { ownVersionOf } from '../state/library.svelte.ts';
  import CopyButton from '../ui/CopyButton.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { download } from '../ui/download.ts';
  import Notice from '../ui/Notice.svelte';
  import { getProblem } from '../workspace/problem.ts';
  import { stressDraftsOf } from '../workspace/stress-drafts.ts';
  import { getTexts } from '../workspace/texts.ts';
  import { getView } from '../workspace/view.svelte.ts';
  import { linkTo } from './links.ts';

  let { solution, onclose }: { solution: Solution; onclose(): void } = $props();

  const problem = getProblem();
  const stored = ownVersionOf(problem.id);
  const written = Object.entries(stressDraftsOf(problem, getTexts(), getView())).filter(
    ([, program]) => program,
  );
  const programs = listed(written.map(([role]) => (role === 'brute' ? 'brute force' : role)));
  let withSolution = $state(!problem.own);
  let withPrograms = $state(true);

  async function whole(hasPrograms: boolean): Promise<Blob | undefined> {
    const version = await stored;
    if (!version) return undefined;
    const head = {
      ...JSON.parse(await version.file.text()),
      ...Object.fromEntries(hasPrograms ? written : []),
    };
    return wholeFile({ ...version, file: new Blob([JSON.stringify(head)]) });
  }

  async function link(hasPrograms: boolean, included?: Solution): Promise<string> {
    const file = await whole(hasPrograms);
    if (file && file.size > 4 * MB)
      throw new Refusal('It is too large for a link. Save it as a file instead.');
    return linkTo({
      problem: file ? JSON.parse(await file.text()) : problem.id,
      solution: included,
    });
  }

  const save = async () =>
    download(
      `${problem.title.replace(/[^\p{L}\d]+/gu, '-').replace(/^-|-$/g, '') || 'problem'}.json`,
      (await whole(withPrograms))!,
    );
</script>

<Dialog title="Share" {onclose}>
  <div class="stack">
    <label class="row">
      <input type="checkbox" bind:checked={withSolution} />Include my solution
    </label>
    {#if problem.own && programs}
      <label class="row">
        <input type="checkbox" bind:checked={withPrograms} />Include my {programs}
      </label>
    {/if}
    {#await link(withPrograms, withSolution ? solution : undefined) then address}
      <div class="row link">
        <input
          type="text"
          readonly
          aria-label="Link"
          value={address}
          onfocus={(event) => event.currentTarget.select()}
        />
        <CopyButton text={address} what="the link" />
      </div>
    {:catch error}
      <Notice tone="warning">{messageOf(error)}</Notice>
    {/await}
    <p class="soft">
      The link holds {problem.own
        ? 'the whole problem, so whoever has it can read any reference solution and hidden cases'
        : 'everything that you share, and nothing is uploaded'}. It opens wherever Frontier is
      served at this address.
    </p>
    {#if problem.own}<div>
        <button class="button" onclick={save}><Download />Save as a file</button>
      </div>{/if}
  </div>
</Dialog>

<style>
  .link input {
    flex: 1;
    min-width: 0;
  }
</style>
