import { guard } from 'lit/directives/guard.js';
import createElement from 'lucide/dist/esm/createElement.mjs';
import arrowDown from 'lucide/dist/esm/icons/arrow-down.mjs';
import ban from 'lucide/dist/esm/icons/ban.mjs';
import bot from 'lucide/dist/esm/icons/bot.mjs';
import check from 'lucide/dist/esm/icons/check.mjs';
import chevron from 'lucide/dist/esm/icons/chevron-right.mjs';
import error from 'lucide/dist/esm/icons/circle-exclamation-point.mjs';
import done from 'lucide/dist/esm/icons/circle-check.mjs';
import running from 'lucide/dist/esm/icons/circle-dashed.mjs';
import failed from 'lucide/dist/esm/icons/circle-x.mjs';
import clock from 'lucide/dist/esm/icons/clock.mjs';
import copy from 'lucide/dist/esm/icons/copy.mjs';
import external from 'lucide/dist/esm/icons/external-link.mjs';
import history from 'lucide/dist/esm/icons/rotate-ccw-clock.mjs';
import info from 'lucide/dist/esm/icons/info.mjs';
import chat from 'lucide/dist/esm/icons/message-square.mjs';
import play from 'lucide/dist/esm/icons/play.mjs';
import plus from 'lucide/dist/esm/icons/plus.mjs';
import send from 'lucide/dist/esm/icons/send-horizontal.mjs';
import settings from 'lucide/dist/esm/icons/settings.mjs';
import shield from 'lucide/dist/esm/icons/shield-question-mark.mjs';
import stop from 'lucide/dist/esm/icons/square.mjs';
import warning from 'lucide/dist/esm/icons/triangle-exclamation-point.mjs';
import automatic from 'lucide/dist/esm/icons/zap.mjs';
import plan from 'lucide/dist/esm/icons/list-checks.mjs';
import question from 'lucide/dist/esm/icons/circle-question-mark.mjs';
import script from 'lucide/dist/esm/icons/file-code.mjs';
import close from 'lucide/dist/esm/icons/x.mjs';
import asset from 'lucide/dist/esm/icons/file.mjs';
import bug from 'lucide/dist/esm/icons/bug.mjs';
import download from 'lucide/dist/esm/icons/download.mjs';
import down from 'lucide/dist/esm/icons/chevron-down.mjs';
import up from 'lucide/dist/esm/icons/chevron-up.mjs';
import image from 'lucide/dist/esm/icons/image.mjs';
import minus from 'lucide/dist/esm/icons/minus.mjs';
import object from 'lucide/dist/esm/icons/box.mjs';
import pending from 'lucide/dist/esm/icons/circle.mjs';
import receipt from 'lucide/dist/esm/icons/receipt-text.mjs';
import rewind from 'lucide/dist/esm/icons/undo-2.mjs';
import scene from 'lucide/dist/esm/icons/layers.mjs';
import search from 'lucide/dist/esm/icons/search.mjs';
import selection from 'lucide/dist/esm/icons/mouse-pointer-2.mjs';
import tools from 'lucide/dist/esm/icons/wrench.mjs';

const ICONS = {
  arrowDown,
  asset,
  automatic,
  ban,
  bot,
  bug,
  chat,
  check,
  chevron,
  clock,
  close,
  copy,
  done,
  down,
  download,
  error,
  external,
  failed,
  history,
  image,
  info,
  minus,
  object,
  pending,
  plan,
  play,
  plus,
  question,
  receipt,
  rewind,
  running,
  scene,
  script,
  search,
  selection,
  send,
  settings,
  shield,
  stop,
  tools,
  up,
  warning,
};

export type IconName = keyof typeof ICONS;

/** A decoration: whatever it means must also be there in words. */
export const icon = (name: IconName) =>
  guard([name], () =>
    createElement(ICONS[name], { class: `icon icon-${name}`, 'aria-hidden': 'true' }),
  );
