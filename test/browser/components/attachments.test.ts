import { expect } from 'chai';
import type { Attachment } from '../../../src/bridge/attachments.ts';
import { MAX_ATTACHMENTS, MAX_IMAGE_FILE_BYTES } from '../../../src/bridge/view.ts';
import { FACTS, granted, startPanel, userRow } from '../state/fixtures.ts';
import { ERRORS, imageAttachment, PICTURE, textAttachment } from './chat-samples.ts';
import {
  all,
  button,
  buttonNames,
  click,
  field,
  mount,
  one,
  painted,
  press,
  type,
  words,
} from './page.ts';

const CONTEXT = { selection: { count: 1, name: 'Player' }, scene: 'Main' };
const png = (name: string, bytes = 1) =>
  new File([new Uint8Array(bytes)], name, { type: 'image/png' });

function carrying(...files: File[]) {
  const data = new DataTransfer();
  for (const file of files) data.items.add(file);
  return data;
}

describe('the errors chip', () => {
  it('attaches the errors to the draft, or dismisses them', async () => {
    const { panel, worker, show } = await mount({ ...granted(), newErrors: ERRORS });
    await click(button('Attach the errors'));
    expect(panel.drafts.get('first').attachments[0]).to.include({
      source: 'errors',
      text: ERRORS.text,
    });
    expect(buttonNames()).not.to.include('Ask for a fix');
    panel.attaching.remove(panel.drafts.get('first').attachments[0].id);
    await painted();
    await click(button('Dismiss the errors'));
    expect([worker.seenMarks, worker.intents]).to.eql([[ERRORS.mark], []]);
    await show({ newErrors: null });
    expect(buttonNames()).not.to.include('Ask for a fix');
  });

  it('comes back for a later error, whose chip takes the place of the first', async () => {
    const { panel, show } = await mount({ ...granted(), newErrors: ERRORS });
    await click(button('Attach the errors'));
    await show({ newErrors: { ...ERRORS, text: 'Both', mark: { ...ERRORS.mark, id: 8 } } });
    await click(button('Attach the errors'));
    expect(panel.drafts.get('first').attachments.map(({ text }) => text)).to.eql(['Both']);
  });

  it('asks for a fix without the draft, and keeps the errors until that is queued', async () => {
    const { worker } = await mount({ ...granted(), newErrors: ERRORS });
    await type('half a thought');
    await click(button('Ask for a fix'));
    worker.dispatched[0].reject(new Error('Not active'));
    await painted();
    expect(worker.seenMarks).to.eql([]);
    await click(button('Ask for a fix'));
    worker.dispatched[1].resolve();
    await painted();
    expect(worker.intents[1]).to.nested.include({
      type: 'send',
      'attachments[0].text': ERRORS.text,
      'attachments[0].mark.id': ERRORS.mark.id,
    });
    expect([worker.seenMarks, field().value]).to.eql([[], 'half a thought']);
  });

  it('is joined by the cause and cure of a stall', async () => {
    await mount(granted({ editor: { link: 'connected', facts: FACTS, stall: 'blocked' } }));
    expect(words(one('.help-box')))
      .to.include('not answering')
      .and.include('Close the dialog');
  });
});

describe('attachments', () => {
  it('come from the selection, show what they send, and can be removed', async () => {
    const { worker } = await mount(granted({ context: CONTEXT, activity: 'working' }));
    worker.answers.attach = () => textAttachment('Player');
    await click(button('Attach the selection: Player'));
    expect(buttonNames()).not.to.include('Attach the selection: Player');
    await click(button('Selection: Player'));
    expect(one('.preview pre').textContent).to.equal(textAttachment('Player').text);
    await press('Escape');
    await click(button('Remove Selection: Player'));
    expect(button('Send').disabled).to.equal(true);
    expect([worker.argumentsOf('attach'), worker.intents]).to.eql([[{ what: 'selection' }], []]);
  });

  it('are offered for another selection of the same name', async () => {
    const selecting = (key) => ({ ...CONTEXT, selection: { ...CONTEXT.selection, key } });
    const { worker, show } = await mount(granted({ context: selecting(1) }));
    worker.answers.attach = () => textAttachment('Player');
    await click(button('Attach the selection: Player'));
    expect(buttonNames()).not.to.include('Attach the selection: Player');
    await show(granted({ context: selecting(2) }));
    expect(buttonNames()).to.include('Attach the selection: Player');
  });

  it('can be sent alone, and leave the draft only once queued', async () => {
    const { panel, worker } = await mount(granted());
    const [sent, later] = [textAttachment('a'), textAttachment('b')];
    panel.attachmentsArrived([sent], []);
    await press('Enter', 'Enter');
    panel.attachmentsArrived([later], []);
    expect(panel.drafts.get('first').attachments).to.eql([sent, later]);
    worker.dispatched[0].resolve();
    await painted();
    expect(worker.intents).to.eql([{ type: 'send', text: '', attachments: [sent] }]);
    expect(panel.drafts.get('first').attachments).to.eql([later]);
  });

  it('make a retry a new message when they have changed', async () => {
    const { panel, worker } = await mount(granted());
    await type('look');
    for (const added of [[textAttachment('a')], [], [textAttachment('b')]]) {
      panel.attachmentsArrived(added, []);
      await press('Enter');
      worker.dispatched.at(-1)!.reject(new Error('Not active'));
      await painted();
    }
    const [first, retry, changed] = worker.dispatched.map(({ id }) => id);
    expect([retry === first, changed === first]).to.eql([true, false]);
  });

  it('are restored and mirrored with the draft', async () => {
    const { panel, worker, project } = await mount(granted());
    const attachments = [textAttachment('a'), imageAttachment('b.png')];
    panel.attachmentsArrived(attachments, []);
    const [restarted, other] = [await startPanel(project), await startPanel()];
    other.panel.draftsArrived(worker.mirrored);
    for (const page of [restarted, other])
      expect(page.panel.drafts.get('first').attachments).to.eql(attachments);
  });

  it('hold a send back until a pasted image is ready', async () => {
    const { worker } = await mount(granted(), undefined, 'tab');
    const image = Promise.withResolvers<Attachment>();
    worker.answers.addImage = () => image.promise;
    await type('this');
    field().dispatchEvent(new ClipboardEvent('paste', { clipboardData: carrying(png('a.png')) }));
    await press('Enter');
    expect(worker.intents).to.eql([]);
    image.resolve(imageAttachment('a.png'));
    await painted();
    expect(worker.intents).to.eql([
      { type: 'send', text: 'this', attachments: [imageAttachment('a.png')] },
    ]);
  });

  it('name each dropped file that is refused, and take the others', async () => {
    const { panel, worker } = await mount(granted(), undefined, 'tab');
    worker.answers.addImage = ({ name }) => imageAttachment(name);
    const dataTransfer = carrying(
      new File(['x'], 'notes.pdf'),
      png('huge.png', MAX_IMAGE_FILE_BYTES + 1),
      png('ok.png'),
    );
    window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    await painted();
    expect(words(one('#problem')))
      .to.include('notes.pdf is not a PNG')
      .and.include('huge.png is larger than 30 MB');
    expect(panel.drafts.get('first').attachments).to.eql([imageAttachment('ok.png')]);
  });

  it('stop at the limit, and leave errors that do not fit on their chip', async () => {
    const { panel, worker } = await mount({ ...granted(), newErrors: ERRORS });
    panel.attachmentsArrived(
      Array.from({ length: 21 }, (_, index) => textAttachment(`n${index}`)),
      [],
    );
    button('Attach the errors').click();
    await painted();
    expect(panel.drafts.get('first').attachments).to.have.length(MAX_ATTACHMENTS);
    expect(words(one('#problem'))).to.include('at most 20');
    expect(worker.seenMarks).to.eql([]);
  });

  it('are picked in Unity’s dialog in the window, and in the browser’s in a tab', async () => {
    const docked = await mount(granted());
    docked.worker.answers.pickImage = () => imageAttachment('unity.png');
    await click(button('Attach an image'));
    expect(buttonNames()).to.include('Image: unity.png');
    const tab = await mount(granted(), undefined, 'tab');
    tab.worker.answers.addImage = ({ name }) => imageAttachment(name);
    const input = Object.assign(one<HTMLInputElement>('[type=file]'), {
      files: carrying(png('tab.png')).files,
    });
    input.dispatchEvent(new Event('change'));
    await painted();
    expect(buttonNames()).to.include('Image: tab.png');
  });

  it('show on a sent message, whose image is fetched only when opened', async () => {
    const { worker } = await mount(
      granted({}, [userRow('u', { attachments: [imageAttachment('a.png')] })]),
    );
    worker.answers.readBlob = () => PICTURE;
    expect([worker.queries, all('.remove')]).to.eql([[], []]);
    await click(button('Image: a.png'));
    expect(one<HTMLImageElement>('.preview img').src).to.equal(PICTURE);
  });
});
