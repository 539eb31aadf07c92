import { canSend } from '../chat/queue.ts';
import { agentOf, allChats, chatOf, isInTurn, isOpen } from '../chat/state.ts';
import { editorOf, isEditorBusy } from '../editor/state.ts';
import { chatAheadOf } from '../editor/turns.ts';
import type { Facts, Hold } from '../facts.ts';
import { isHeld, isWorking } from '../holds.ts';
import { awakeChats, shared, type Scope } from '../scope.ts';

/** Each is worked out when it is read, since most events read few. */
export class ChatFacts implements Facts {
  constructor(private readonly scope: Scope) {}

  get chatId() {
    return this.scope.chatId;
  }
  get isOpen() {
    return isOpen(this.scope);
  }
  get seq() {
    return this.scope.state.seq;
  }
  get now() {
    return this.scope.state.now;
  }
  get host() {
    return this.scope.host;
  }
  get editor() {
    return editorOf(this.scope);
  }
  get editorBusy() {
    return isEditorBusy(this.scope);
  }
  get editorTaken() {
    return chatAheadOf(this.scope) !== undefined;
  }
  get rows() {
    return chatOf(this.scope).rows;
  }
  get takenUpAt() {
    return chatOf(this.scope).takenUpAt;
  }
  get messageExtras() {
    return chatOf(this.scope).messageExtras;
  }
  get sessionId() {
    return chatOf(this.scope).sessionId;
  }
  get title() {
    return chatOf(this.scope).title;
  }
  get titles() {
    return new Map(
      allChats(this.scope).flatMap(({ sessionId, title }) =>
        sessionId && title ? [[sessionId, title] as const] : [],
      ),
    );
  }
  get permissionMode() {
    return chatOf(this.scope).permissionMode;
  }
  get agent() {
    return agentOf(this.scope);
  }
  get anyWorking() {
    return awakeChats(this.scope).some(isWorking);
  }
  get inTurn() {
    return isInTurn(this.scope);
  }
  get asking() {
    return chatOf(this.scope).cards.length > 0;
  }
  get working() {
    return isWorking(this.scope);
  }
  get canSend() {
    return canSend(this.scope);
  }
  get settings() {
    return shared(this.scope, 'settings');
  }
  get setup() {
    return shared(this.scope, 'setup');
  }
  get stagedBases() {
    return shared(this.scope, 'stagedBases');
  }
  get stagingLane() {
    return shared(this.scope, 'stagingLane');
  }
  get unappliedScripts() {
    return shared(this.scope, 'unappliedScripts');
  }
  get unimportedScripts() {
    return shared(this.scope, 'unimportedScripts');
  }

  isHeld(hold: Hold): boolean {
    return isHeld(this.scope, hold);
  }
}
