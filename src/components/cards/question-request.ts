import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { QuestionCard } from '../../bridge/cards.ts';
import type { Answer } from '../../bridge/worker-api.ts';
import type { CardText } from '../../state/card-texts.ts';
import { reveal } from '../shared/reveal.ts';
import { RequestCard, type CardContent } from './request-card.ts';

type Question = QuestionCard['questions'][number];

@customElement('ap-question-request')
export class QuestionRequest extends RequestCard<'question'> {
  static override styles = [
    RequestCard.styles,
    css`
      fieldset {
        min-width: 0;
        margin: 6px 8px 10px;
        padding: 0;
        border: 0;
      }

      legend {
        padding: 0;
        color: var(--text-strong);
        font-weight: 600;
      }

      legend .muted {
        display: block;
        font-size: var(--size-small);
        font-weight: 400;
      }

      .description {
        margin: -2px 0 3px 19px;
        font-size: var(--size-small);
      }

      fieldset input[type='text'] {
        margin-top: 3px;
        border-color: var(--scrollbar);
      }
    `,
  ];

  protected content(): CardContent {
    const { id, questions } = this.request;
    const { text } = this;
    const replies = questions.map((question, index) => replyTo(question, index, text));
    const skip = (): Answer => ({ type: 'answerQuestions', permission: id, answers: {} });
    const answers = (): Answer => ({
      type: 'answerQuestions',
      permission: id,
      answers: Object.fromEntries(
        questions.map(({ question }, index) => [question, replies[index] ?? '']),
      ),
    });
    const answer = replies.every(Boolean) ? answers : null;
    return {
      icon: 'question',
      title: questions.length > 1 ? msg('Claude has questions') : msg('Claude has a question'),
      body: html`<div @input=${this.readForm} @keydown=${this.onEnter(answer)}>
        ${questions.map((question, index) => questionFields(question, index, text))}
      </div>`,
      choices: [
        { label: msg('Skip'), key: 'N', answer: skip, leavesText: true },
        { label: msg('Answer'), primary: true, answer },
      ],
    };
  }

  private readForm() {
    const inputs = [...this.renderRoot.querySelectorAll('input')];
    const fields = inputs.filter(({ type }) => type === 'text');
    this.panel.cardTexts.keep({
      ...this.text,
      typed: Object.fromEntries(fields.map(({ value }, index) => [index, value.toWellFormed()])),
      ticked: inputs.filter(({ checked }) => checked).map(({ name, value }) => `${name}/${value}`),
    });
  }
}

const isTicked = ({ ticked }: CardText, index: number, label: string) =>
  ticked.includes(`question-${index}/${label}`);

/** Empty while the question is unanswered. */
function replyTo({ options }: Question, index: number, text: CardText): string {
  const chosen = options.map(({ label }) => label).filter((label) => isTicked(text, index, label));
  return [...chosen, text.typed[index]?.trim()].filter(Boolean).join(', ');
}

function questionFields(
  { question, header, multiSelect, options }: Question,
  index: number,
  text: CardText,
) {
  const name = `question-${index}`;
  const control = (value: string, label: unknown, describedBy?: string) =>
    html`<label class="option">
      <input
        type=${multiSelect ? 'checkbox' : 'radio'}
        name=${name}
        value=${value}
        .checked=${live(isTicked(text, index, value))}
        aria-describedby=${describedBy ?? nothing}
      />
      <span>${label}</span>
    </label>`;
  const option = ({ label, description }: Question['options'][number], place: number) => {
    if (!description) return control(label, reveal(label));
    const id = `${name}-${place}`;
    return html`${control(label, reveal(label), id)}
      <p id=${id} class="description muted">${reveal(description)}</p>`;
  };
  // A radio button cannot be unticked, so free text needs one of its own to stand alone.
  const noChoice = multiSelect || !options.length ? nothing : control('', msg('None of these'));
  return html`<fieldset>
    <legend>
      <span class="muted">${reveal(header)}</span> <span class="verbatim">${reveal(question)}</span>
    </legend>
    ${options.map(option)} ${noChoice}
    <input
      type="text"
      autocomplete="off"
      aria-label=${msg('In your own words')}
      placeholder=${msg('In your own words')}
      .value=${live(text.typed[index] ?? '')}
    />
  </fieldset>`;
}
