import { msg, str } from '@lit/localize';
import type { BlindSpot, Loss } from '../../bridge/stored-values.ts';

const CAUSES: Record<Loss['kind'], (loss: Loss) => string> = {
  fieldRemoved: ({ name }) => msg(str`${name} is removed, and its values are lost.`),
  fieldRenamed: ({ name, to }) => msg(str`${name} is replaced by ${to}, and its values are lost.`),
  fieldRetyped: ({ name, from, to }) =>
    msg(str`${name} changes from ${from} to ${to}, which can lose its values.`),
  fieldUnserialized: ({ name }) =>
    msg(str`Unity no longer saves ${name}, and its values are lost.`),
  classRemoved: ({ name }) => msg(str`${name} is removed. Objects that use it lose their script.`),
  classRenamed: ({ name, to }) =>
    msg(str`${name} is replaced by ${to}. Objects that use it can lose their script and values.`),
  enumRenumbered: ({ name, from, to }) =>
    msg(str`${name} is renumbered: what was set to ${from} becomes ${to}.`),
  methodRemoved: ({ name }) => msg(str`${name} is removed. Events that call it stop working.`),
  methodRenamed: ({ name, to }) =>
    msg(str`${name} is replaced by ${to}. Events that call it stop working.`),
};

const BLIND_SPOTS: Record<BlindSpot['code'], (spot: BlindSpot) => string> = {
  binary: ({ count, detail }) =>
    msg(str`Binary files could not be checked for values that would be lost (${count}): ${detail}`),
  unreadable: ({ count, detail }) =>
    msg(str`Some files could not be read, and may lose values (${count}): ${detail}`),
  openScenes: ({ detail }) =>
    msg(str`Unsaved changes in open scenes could not be checked for lost values: ${detail}`),
  playing: () => msg('Values that are not saved yet cannot be checked in Play mode.'),
  notCompared: ({ detail }) =>
    msg(str`Not checked for lost values, because there was no compiled code to compare: ${detail}`),
  failed: ({ detail }) => msg(str`The check for lost values could not run: ${detail}`),
};

export const lossCause = (loss: Loss): string => CAUSES[loss.kind](loss);

export const blindSpotWords = (spot: BlindSpot): string => BLIND_SPOTS[spot.code](spot);

export function whereStored({ files: { scenes, prefabs, assets } }: Loss): string {
  const where = [
    scenes > 0 && (scenes === 1 ? msg('1 scene') : msg(str`${scenes} scenes`)),
    prefabs > 0 && (prefabs === 1 ? msg('1 prefab') : msg(str`${prefabs} prefabs`)),
    assets > 0 && (assets === 1 ? msg('1 asset') : msg(str`${assets} assets`)),
  ];
  return where.filter(Boolean).join(' · ');
}
