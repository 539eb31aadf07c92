// The cause and the fix of each thing that can keep the CLI from running.
import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { join } from 'lit/directives/join.js';
import type { HostInfo } from '../../bridge/host-messages.ts';
import type { ProjectCommand, SetupProblem } from '../../bridge/view.ts';
import { hookText, ruleWords } from '../calls/rule-words.ts';
import '../shared/copy-button.ts';
import { detailText } from '../shared/help-box.ts';
import { modeName } from '../shared/permission-words.ts';
import { reveal, spellOut } from '../shared/reveal.ts';

const SETUP_GUIDE = 'https://code.claude.com/docs/en/setup';

const COMMAND_KINDS: Record<ProjectCommand['kind'], () => string> = {
  hook: () => msg('Hook'),
  mcp: () => msg('MCP server'),
  setting: () => msg('Setting'),
  skill: () => msg('Skill'),
  agent: () => msg('Subagent'),
  rule: () => msg('Allowed without asking'),
  mode: () => msg('Permission mode'),
  directory: () => msg('Access to a folder'),
  unreadable: () => msg('Could not be checked'),
};

export function setupAdvice(problem: SetupProblem, platform: HostInfo['platform']) {
  switch (problem.kind) {
    case 'cliMissing':
      return {
        title: msg('Claude Code was not found'),
        body: [
          problem.setting ? wrongPath(problem.setting) : nothing,
          install(platform),
          searchedPlaces(problem.searched),
        ],
      };
    case 'cliTooOld':
      return {
        title: msg('Claude Code is too old'),
        body: [
          paragraph(
            msg(
              str`Version ${problem.version} is installed, and the panel needs ${problem.minimum} or later. Run this in a terminal:`,
            ),
          ),
          inPowerShell(platform),
          command(problem.command),
          cliInUse(problem.path),
        ],
      };
    case 'cliBroken':
      return {
        title: msg('Claude Code does not start'),
        body: [
          detailText(problem.detail),
          cliInUse(problem.path),
          paragraph(msg('Installing it again usually mends this.')),
          install(platform),
        ],
      };
    case 'suspended':
      return {
        title: msg('Claude Code keeps quitting'),
        body: [
          paragraph(
            msg(
              'It quit four times in a row, so restarting is suspended. Your chat and queued messages are kept.',
            ),
          ),
          detailText(problem.detail),
        ],
      };
    case 'resumeFailed':
      return {
        title: msg('This chat could not be resumed'),
        body: [
          paragraph(
            msg('Claude still has its history. Try again in a moment, or start a new chat.'),
          ),
          detailText(problem.detail),
        ],
      };
    case 'signedOut':
      return {
        title: msg('Sign in to Claude Code'),
        body: [
          paragraph(
            msg(
              'Claude Code is signed out. Run this in a terminal; the panel never sees your credentials.',
            ),
          ),
          inPowerShell(platform),
          command(problem.command),
          cliInUse(problem.path),
        ],
      };
    case 'trust':
      return {
        title: problem.changed
          ? msg('This project’s commands or permissions have changed')
          : msg('This project has commands or permissions of its own'),
        body: [
          paragraph(
            msg(
              'The project’s Claude configuration would run, change or allow the following on your computer, without asking again. Load them only if you trust where the project came from.',
            ),
          ),
          grouped(problem.commands).map(projectCommand),
          html`<p class="muted">${msg('Its rules that deny or ask hold either way.')}</p>`,
        ],
      };
  }
}

const paragraph = (text: string) => html`<p>${text}</p>`;

const inPowerShell = (platform: HostInfo['platform']) =>
  platform === 'windows' ? html`<p class="muted">${msg('Use PowerShell.')}</p>` : nothing;

const cliInUse = (path: string) => html`<p class="muted">${msg(str`In use: ${path}`)}</p>`;

const wrongPath = (path: string) =>
  paragraph(
    msg(str`There is no program at ${path}. Correct or clear the Claude Code path in Settings.`),
  );

const command = (text: string) =>
  html`<div class="command inset">
    <code class="verbatim">${text}</code>
    <ap-copy-button .text=${text}></ap-copy-button>
  </div>`;

function install(platform: HostInfo['platform']) {
  const steps =
    platform === 'windows'
      ? [
          paragraph(msg('To install it, run this in PowerShell:')),
          command('irm https://claude.ai/install.ps1 | iex'),
        ]
      : [
          paragraph(msg('To install it, run this in a terminal:')),
          command('curl -fsSL https://claude.ai/install.sh | bash'),
        ];
  return html`${steps}
    <p>
      ${msg('If it is installed somewhere else, enter its path in Settings.')}
      <a href=${SETUP_GUIDE} target="_blank" rel="noopener noreferrer"
        >${msg('Installation guide')}</a
      >
    </p>`;
}

function searchedPlaces(places: string[]) {
  if (places.length === 0) return nothing;
  return html`<details>
    <summary>${msg('Places searched')}</summary>
    ${detailText(places.join('\n'))}
  </details>`;
}

/** A project may have dozens of rules, so those of one file share a heading. */
function grouped(commands: ProjectCommand[]): ProjectCommand[][] {
  const groups = new Map<unknown, ProjectCommand[]>();
  for (const command of commands) {
    const key = command.kind === 'rule' ? command.file : command;
    groups.set(key, [...(groups.get(key) ?? []), command]);
  }
  return [...groups.values()];
}

function projectCommand([first, ...more]: ProjectCommand[]) {
  if (!first) return nothing;
  const { file, kind, name, command } = first;
  const body =
    kind === 'rule'
      ? join(
          [first, ...more].map((rule) => ruleWords(rule.command)),
          '\n',
        )
      : reveal(kind === 'mode' ? modeName(command) : command);
  return html`<div>
    <p>
      <b>${COMMAND_KINDS[kind]()}</b>
      <span title=${spellOut(name)}>${reveal(kind === 'hook' ? hookText(name) : name)}</span>
      <span class="muted">${reveal(file)}</span>
    </p>
    <pre class="verbatim inset">${body}</pre>
  </div>`;
}
