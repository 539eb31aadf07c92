/** Cuts a transcript of the CLI to its messages, which are all that resume, History and Rewind need. */
export function onlyMessages(transcript: string): string {
  const rows = transcript
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  const byId = new Map(rows.filter(({ uuid }) => uuid).map((row) => [row.uuid, row]));
  const messageAt = (uuid) => {
    const row = byId.get(uuid);
    return !row ? null : row.message ? uuid : messageAt(row.parentUuid);
  };
  return rows
    .filter(({ uuid, message }) => uuid && message)
    .map((row) => `${JSON.stringify({ ...row, parentUuid: messageAt(row.parentUuid) })}\n`)
    .join('');
}
