import { FIRST_CONVERSATION_ID, type Settings, type Summary } from '../bridge/view.ts';
import type { StoredRecord } from './stored-formats.ts';

export const FONT_SIZES = { smallest: 10, usual: 13, largest: 20 };

export interface Appearance {
  skin: 'dark' | 'light';
  language: 'en' | 'ja';
  fontSize: number;
}

/** What the page needs to look right before the host answers, and while the editor is away. */
export interface Preferences {
  conversationId: string;
  skin: Appearance['skin'];
  language: Settings['language'];
  editorLanguage: Appearance['language'] | null;
  fontSize: number;
  sendKey: Settings['sendKey'];
}

export function parsePreferences(record: StoredRecord = {}): Preferences {
  const { conversationId, skin, language, editorLanguage, fontSize, sendKey } = record;
  const spoken = (value: unknown) => (value === 'en' || value === 'ja' ? value : null);
  return {
    conversationId: typeof conversationId === 'string' ? conversationId : FIRST_CONVERSATION_ID,
    skin: skin === 'light' ? 'light' : 'dark',
    language: spoken(language) ?? 'auto',
    editorLanguage: spoken(editorLanguage),
    fontSize: typeof fontSize === 'number' ? fontSize : FONT_SIZES.usual,
    sendKey: sendKey === 'ctrlEnter' ? 'ctrlEnter' : 'enter',
  };
}

export function updatedPreferences(before: Preferences, summary: Summary): Preferences {
  const { facts } = summary.editor;
  return {
    conversationId: summary.conversationId,
    skin: facts?.skin ?? before.skin,
    language: summary.settings.language,
    editorLanguage: facts?.language ?? before.editorLanguage,
    fontSize: summary.settings.fontSize,
    sendKey: summary.settings.sendKey,
  };
}

export function appearanceOf(preferences: Preferences, browserLanguage: string): Appearance {
  const { skin, language, editorLanguage, fontSize } = preferences;
  const automatic = editorLanguage ?? (/^ja\b/i.test(browserLanguage) ? 'ja' : 'en');
  return { skin, language: language === 'auto' ? automatic : language, fontSize };
}
