import { msg } from '@lit/localize';
import { section, switchField, type Save } from './fields.ts';

export const tuningSettings = (save: Save) =>
  section(
    msg('When Play ends'),
    switchField(save, {
      key: 'offerPlayValues',
      label: msg('Offer to keep changed values'),
      hint: msg('Lists what you or Claude changed while the game ran. Nothing is kept unasked.'),
    }),
  );
