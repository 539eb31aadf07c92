// Loaded when the first coloured output is opened.
import Anser from 'anser';

export interface StyledText {
  text: string;
  /** Words for the `data-ansi` attribute. */
  style: string;
}

/** Indexed by which of red, green and blue are strong, as in a terminal's palette. */
const HUES = ['grey', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', ''];

/** A program cannot know the panel's background colour, so only the hue is kept. */
function hue(rgb: string | null): string {
  if (!rgb) return '';
  const channels = rgb.split(',').map(Number);
  const [least, most] = [Math.min(...channels), Math.max(...channels)];
  if (most - least < 40) return most < 160 ? 'grey' : '';
  const bits = channels.reduce(
    (sum, value, bit) => sum + (value > (least + most) / 2 ? 1 << bit : 0),
    0,
  );
  return HUES[bits] ?? '';
}

export function styledText(output: string): StyledText[] {
  return Anser.ansiToJson(output, { remove_empty: true }).map(
    ({ content, fg, bg, decorations }) => ({
      text: content,
      style: [hue(bg) || hue(fg), bg ? 'bold' : '', ...(decorations ?? [])].join(' ').trim(),
    }),
  );
}
