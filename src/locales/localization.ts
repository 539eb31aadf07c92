import { LOCALE_STATUS_EVENT, configureLocalization, type LocaleModule } from '@lit/localize';

async function addLaterWords({ templates }: LocaleModule): Promise<void> {
  Object.assign(templates, (await import('./later-ja.ts')).templates);
  const detail = { status: 'ready', readyLocale: getLocale() };
  window.dispatchEvent(new CustomEvent(LOCALE_STATUS_EVENT, { detail }));
}

export const { getLocale, setLocale } = configureLocalization({
  sourceLocale: 'en',
  targetLocales: ['ja'],
  async loadLocale() {
    const first = await import('./generated/ja.ts');
    addLaterWords(first).catch((error) =>
      console.warn('Part of the page stays in English.', error),
    );
    return first;
  },
});
