// One bundle for all that stays out of the first paint: with several, what they share with the
// first paint is cut into many small files, which compress badly.
import './cards/commit-request.ts';
import './cards/edit-request.ts';
import './cards/plan-request.ts';
import './cards/playtest-request.ts';
import './cards/question-request.ts';
import './cards/setup-card.ts';
import './find/find-bar.ts';
import './history/history-page.ts';
import './pause-offer.ts';
import './proof/proof.ts';
import './rewind/rewind-page.ts';
import './scripts/unapplied-bar.ts';
import './session/task-list.ts';
import './session/usage-page.ts';
import './transcript/receipt.ts';
import './values/lost-values.ts';
import './settings/settings-page.ts';
