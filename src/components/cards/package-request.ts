import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { PackageCard } from '../../bridge/packages.ts';
import { asQuestion } from '../calls/call-words.ts';
import { reveal } from '../shared/reveal.ts';
import { RequestCard, type CardContent } from './request-card.ts';
import { warningLine } from './warning-line.ts';

const ORIGINS: Record<PackageCard['origin'], () => string> = {
  registry: () => msg('From the project’s package registries, with the packages that it needs.'),
  git: () => msg('From a Git repository, with the packages that it needs.'),
  disk: () => msg('From a folder or a file, with the packages that it needs.'),
};

@customElement('ap-package-request')
export class PackageRequest extends RequestCard<'package'> {
  static override styles = [
    RequestCard.styles,
    css`
      .package {
        padding: 5px 8px;
      }
    `,
  ];

  protected content(): CardContent {
    const { action, target, origin, installed } = this.request;
    const adds = action === 'add';
    const warning = adds
      ? msg('This can bring code into Unity, which would run it without the script check.')
      : msg('Scripts, scenes and assets that use this package will stop working.');
    return {
      icon: 'download',
      title: asQuestion(adds ? msg('Add a package') : msg('Remove a package')),
      body: html`${warningLine(warning)}
        <div class="package">
          <p><code class="verbatim">${reveal(target)}</code></p>
          ${adds ? html`<p class="muted">${ORIGINS[origin]()}</p>` : nothing}
          ${installed === null ? nothing : html`<p class="muted">${reveal(msg(str`The project has version ${installed}.`))}</p>`}
        </div>`,
      terms: html`<p>
        ${msg('Unity reloads its scripts. Neither Undo nor Rewind takes this back.')}
      </p>`,
      reasonLabel: msg('Reason for refusing (optional)'),
      choices: [this.denial(msg('Deny')), this.approval()],
    };
  }
}
