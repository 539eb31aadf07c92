// The host cuts the journal by putting a new file in its place, so one reading would miss events.
// Tests should wait for the CLI's lines or the editor's reports. Records and effect ids are private to the Worker.
import { closeSync, openSync, readFileSync, watch } from 'node:fs';
import { join } from 'node:path';

const NAME = 'journal.jsonl';
const NEWLINE = 0x0a;

/** Null while there is none, as when a damaged journal has just been set aside. */
function openJournal(folder) {
  try {
    return openSync(join(folder, NAME));
  } catch (error) {
    if (error.code === 'ENOENT') return null;
    throw error;
  }
}

/** Collects the events in a project's state folder. An open file stays readable once it is replaced. */
export function followJournal(folder) {
  const watcher = watch(folder, (change, name) => {
    if (change === 'rename' && name === NAME) moveTo(openJournal(folder));
  });
  let file = openJournal(folder);
  let unfinished = Buffer.alloc(0);
  let events = [];
  let lastSeq = 0;

  function readOn() {
    if (file === null) return;
    const bytes = Buffer.concat([unfinished, readFileSync(file)]);
    const end = bytes.lastIndexOf(NEWLINE) + 1;
    unfinished = bytes.subarray(end);
    for (const line of bytes.toString('utf8', 0, end).split('\n').slice(0, -1)) {
      const event = parsed(line);
      // The header has no number, and a new file repeats the events after the cut.
      if (!(event?.seq > lastSeq)) continue;
      events.push(event);
      lastSeq = event.seq;
    }
  }

  function moveTo(next) {
    readOn();
    if (file !== null) closeSync(file);
    [file, unfinished] = [next, Buffer.alloc(0)];
  }

  return {
    events() {
      readOn();
      return events;
    },
    forget() {
      readOn();
      events = [];
    },
    /** The events stay. */
    close() {
      watcher.close();
      moveTo(null);
    },
  };
}

/** A test may have damaged the file on purpose. */
function parsed(line) {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}
