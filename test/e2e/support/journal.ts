// The host cuts the journal by putting a new file in its place, so one reading would miss events.
import { closeSync, openSync, readFileSync, watch } from 'node:fs';
import { join } from 'node:path';

const NAME = 'journal.jsonl';
const NEWLINE = 0x0a;

/** Collects the events in a project's state folder. An open file stays readable once it is replaced. */
export function followJournal(folder) {
  let events = [];
  let lastSeq = 0;
  let file = openSync(join(folder, NAME));
  let unfinished = Buffer.alloc(0);

  function readOn() {
    const bytes = Buffer.concat([unfinished, readFileSync(file)]);
    const end = bytes.lastIndexOf(NEWLINE) + 1;
    unfinished = bytes.subarray(end);
    for (const line of bytes.toString('utf8', 0, end).split('\n').slice(0, -1)) {
      const event = JSON.parse(line);
      // The header has no number, and a new file repeats the events after the cut.
      if (!(event.seq > lastSeq)) continue;
      events.push(event);
      lastSeq = event.seq;
    }
  }

  function moveToNewFile() {
    let next;
    try {
      next = openSync(join(folder, NAME));
    } catch (error) {
      // A damaged journal has been set aside, and the next is still to come.
      if (error.code === 'ENOENT') return;
      throw error;
    }
    readOn();
    closeSync(file);
    [file, unfinished] = [next, Buffer.alloc(0)];
  }

  const watcher = watch(folder, (change, name) => {
    if (change === 'rename' && name === NAME) moveToNewFile();
  });
  return {
    events() {
      readOn();
      return events;
    },
    forget() {
      readOn();
      events = [];
    },
    close() {
      watcher.close();
      closeSync(file);
    },
  };
}
