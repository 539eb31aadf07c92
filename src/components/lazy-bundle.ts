// One bundle for all that stays out of the first paint: with several, what they share with the
// first paint is cut into many small files, which compress badly.
import './cards/permission-card.ts';
import './cards/setup-card.ts';
import './find/find-bar.ts';
import './history/chat-strip.ts';
import './history/history-page.ts';
import './move-offer.ts';
import './proof/proof.ts';
import './rewind/rewind-page.ts';
import './rewind/turn-diff.ts';
import './scripts/unapplied-bar.ts';
import './session/task-list.ts';
import './session/usage-page.ts';
import './transcript/receipt.ts';
import './tuning/tuned-card.ts';
import './turn-offers.ts';
import './values/lost-values.ts';
import './settings/settings-page.ts';
