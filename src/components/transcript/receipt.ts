import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { ProofRow } from '../../bridge/proof.ts';
import { MAX_ON_RECEIPT, type ReceiptRow } from '../../bridge/view.ts';
import type { PageState } from '../../state/page-state.ts';
import { withFileLinks } from '../links/file-link.ts';
import '../proof/proof.ts';
import { verdictOf } from '../proof/verdict.ts';
import { InlineView } from '../shared/elements.ts';
import { OpenPageEvent } from '../shared/events.ts';
import { icon, type IconName } from '../shared/icon.ts';
import { isRepeatClick } from '../shared/input-guards.ts';
import { inspectorName } from '../shared/inspector-name.ts';
import { valueWords } from '../shared/shown-value.ts';
import { spellOut } from '../shared/reveal.ts';
import { sceneChanges } from '../shared/scene-change.ts';
import { pathText } from '../shared/tool-input.ts';
import '../values/lost-values.ts';

type Change = ReceiptRow['changes'][number];
type Verdict = [tone: 'good' | 'bad' | 'unknown', words: string];

/** How many items of each list show until the user asks for all. */
const FIRST_SHOWN = 5;
const MARKS: Record<Verdict[0], IconName> = { good: 'done', bad: 'failed', unknown: 'minus' };

/** What a turn changed, and what has been checked since. */
@customElement('ap-receipt')
export class Receipt extends InlineView {
  @property({ attribute: false }) panel!: PageState;
  @property({ attribute: false }) row!: ReceiptRow;
  @state() private whole = false;

  expand(): void {
    this.whole = true;
  }

  override render() {
    const { files, changes, newErrors, goneErrors, values, byCommands, takenBack = [] } = this.row;
    const commandFiles = byCommands?.files ?? [];
    const shown = <Item>(items: Item[]) => (this.whole ? items : items.slice(0, FIRST_SHOWN));
    const long = [files, takenBack, commandFiles, changes, newErrors, goneErrors].some(
      ({ length }) => length > FIRST_SHOWN,
    );
    const list = <Item>(items: Item[], mark: IconName, text: (item: Item) => unknown) =>
      html`<ul class="plain-list">
        ${shown(items).map((item) => html`<li class="receipt-item">${icon(mark)}<span>${text(item)}</span></li>`)}
      </ul>`;
    const part = (
      { length }: unknown[],
      limit: keyof typeof MAX_ON_RECEIPT,
      title: string,
      content: unknown,
    ) =>
      length
        ? html`<p class="receipt-part">
              ${title} (${length}${length < MAX_ON_RECEIPT[limit] ? '' : '+'})
            </p>
            ${content}`
        : nothing;
    const proofs = this.proofs();
    const toggle = html`<button
      class="flat small"
      aria-expanded=${this.whole}
      @click=${() => (this.whole = !this.whole)}
    >
      ${icon('chevron')}${msg('Show all')}
    </button>`;
    return html`<div
      class="receipt-box"
      role="group"
      tabindex="-1"
      aria-label=${msg('What this turn changed')}
    >
      <p class="receipt-title">${icon('receipt')}${msg('What this turn changed')}</p>
      <ul class="plain-list verdicts">
        ${[...verdicts(this.row), ...playtestVerdicts(proofs)].map(([tone, words]) => html`<li class=${tone}>${icon(MARKS[tone])}${words}</li>`)}
      </ul>
      ${values ? html`<ap-lost-values past .panel=${this.panel} .report=${values}></ap-lost-values>` : nothing}
      ${proofs.map((proof) => html`<ap-proof within .panel=${this.panel} .row=${proof}></ap-proof>`)}
      ${part(files, 'changes', msg('Files'), [list(files, 'asset', pathText), this.diffButton()])}
      ${part(takenBack, 'changes', msg('Files that you took back'), list(takenBack, 'rewind', pathText))}
      ${part(commandFiles, 'changes', msg('Files that changed while commands ran'), list(commandFiles, 'asset', commandFile))}
      ${part(
        changes,
        'changes',
        msg('Changes to objects'),
        sceneChanges(shown(changes), (change, index) => this.revertControl(change, index), true),
      )}
      ${part(newErrors, 'errors', msg('New errors'), list(newErrors, 'error', withFileLinks))}
      ${part(goneErrors, 'errors', msg('Errors that are gone'), list(goneErrors, 'check', withFileLinks))}
      ${long ? toggle : nothing}
      ${this.row.ranCommands ? html`<p class="receipt-part">${commandsNote(this.row)}</p>` : nothing}
    </div>`;
  }

  private diffButton() {
    const open = () =>
      this.dispatchEvent(new OpenPageEvent({ name: 'turnDiff', receipt: this.row.id }));
    return html`<button
      class="small open-diff"
      ?disabled=${!this.panel.view.active.get()}
      @click=${open}
    >
      ${msg('Review changes')}
    </button>`;
  }

  private proofs(): ProofRow[] {
    const { proofs = [] } = this.row;
    const signals = proofs.length
      ? this.panel.view.rows.get().filter(({ id }) => proofs.includes(id))
      : [];
    return signals.map((signal) => signal.get()).filter((row) => row.kind === 'proof');
  }

  private revertControl({ state, detail, revert, object, property }: Change, index: number) {
    if (revert === null) return nothing;
    if (state === 'reverted') return html`<span class="revert-state">${msg('Reverted')}</span>`;
    if (state === 'reverting') return html`<span class="revert-state">${msg('Reverting…')}</span>`;
    const run = (event: MouseEvent) => {
      if (isRepeatClick(event)) return;
      // The button is about to be removed, which would drop the focus.
      this.querySelector<HTMLElement>('.receipt-box')?.focus({ preventScroll: true });
      void this.panel.act({ type: 'revertChange', receipt: this.row.id, change: index });
    };
    const refusal = {
      applied: null,
      overwritten: msg(str`It has been changed since, and is now ${valueWords(detail)}`),
      changedSince: msg(
        str`Not reverted, because it has been changed since. It is now ${valueWords(detail)}`,
      ),
      failed: msg(str`Could not revert: ${detail}`),
    }[state];
    return html`<button
        class="small"
        aria-label=${msg(str`Revert ${spellOut(inspectorName(property))} of ${spellOut(object)}`)}
        ?disabled=${!this.panel.view.active.get()}
        @click=${run}
      >
        ${msg('Revert')}
      </button>
      ${refusal ? html`<p class="change-note">${refusal}</p>` : nothing}`;
  }
}

const commandFile = ({ path, removed }: { path: string; removed: boolean }) =>
  removed ? msg(str`${spellOut(path)} (removed)`) : pathText(path);

function commandsNote({ byCommands }: ReceiptRow): string {
  if (!byCommands)
    return msg('Shell commands, menu items or C# code ran too. What they changed is not listed.');
  return byCommands.complete
    ? msg(
        'Shell commands, menu items or C# code ran too. Changes outside the project’s files may be missing here.',
      )
    : msg(
        'Shell commands, menu items or C# code ran too. Some files that they changed may be missing here.',
      );
}

function playtestVerdicts(proofs: ProofRow[]): Verdict[] {
  const tones = proofs.map((proof) => verdictOf(proof)[0]);
  const [passed, failed] = ['good', 'bad'].map(
    (tone) => tones.filter((one) => one === tone).length,
  ) as [number, number];
  if (passed + failed > 0)
    return [[failed ? 'bad' : 'good', msg(str`Playtests: ${passed} passed, ${failed} failed`)]];
  return proofs.some(({ stale }) => stale) ? [['unknown', msg('Playtests: out of date')]] : [];
}

function verdicts({ compiled, played, stoodStill, tested }: ReceiptRow): Verdict[] {
  const compile: Record<ReceiptRow['compiled'], Verdict[]> = {
    notNeeded: [],
    notYet: [['unknown', msg('Not compiled yet')]],
    succeeded: [['good', msg('Compiled')]],
    failed: [['bad', msg('Compile failed')]],
  };
  return [
    ...compile[compiled],
    played
      ? ['good', msg('Played')]
      : ['unknown', stoodStill ? msg('Not played: the game stood still') : msg('Not played')],
    tested
      ? [
          tested.failed ? 'bad' : 'good',
          msg(str`Tests: ${tested.passed} passed, ${tested.failed} failed`),
        ]
      : ['unknown', msg('Not tested')],
  ];
}
