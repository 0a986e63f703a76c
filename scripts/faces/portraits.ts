import type { Options } from '@dicebear/open-peeps';
import type { PictureId } from '../../src/web/shared/faces/faces.ts';

type Part<Name extends 'head' | 'face' | 'facialHair' | 'accessories'> = NonNullable<Options[Name]>[number];
export type Expression = Part<'face'>;

export interface Portrait {
  readonly head: Part<'head'>;
  readonly skin: string;
  readonly colors: readonly [background: string, clothes: string];
  /** Only some heads take a color; the rest have black hair. */
  readonly hair?: string;
  readonly beard?: Part<'facialHair'>;
  readonly glasses?: Part<'accessories'>;
}

const [FAIR, LIGHT, TAN, BROWN, DARK] = ['ffdbb4', 'edb98a', 'd9996a', 'b9763f', '96603c'];
const [WHITE, BLOND, GINGER, CHESTNUT] = ['f1eeee', 'e6c36f', 'd4621f', '8a4f2c'];

const SUN = ['ffe08a', 'e2604f'] as const;
const SKY = ['b5dcf7', 'f2a93b'] as const;
const ROSE = ['fbc9cf', '4f86c6'] as const;
const MINT = ['bfe8cf', 'd9679c'] as const;
const LILAC = ['d9ccf5', '3fa68a'] as const;
const PEACH = ['ffd0a6', '7a68b8'] as const;

export const PORTRAITS: Record<PictureId, Portrait> = {
  'girl-bangs': { head: 'mediumBangs2', skin: FAIR, colors: MINT, hair: GINGER },
  'boy-tousled': { head: 'short5', skin: LIGHT, colors: SKY },
  'girl-braids': { head: 'cornrows', skin: BROWN, colors: SUN, hair: '4a312c' },
  'boy-twists': { head: 'twists', skin: DARK, colors: LILAC },
  'woman-long-hair': { head: 'long', skin: TAN, colors: ROSE },
  'man-quiff': { head: 'short4', skin: FAIR, colors: LILAC, hair: BLOND },
  'woman-afro': { head: 'afro', skin: DARK, colors: PEACH },
  'man-beard': { head: 'short1', skin: LIGHT, colors: MINT, beard: 'full' },
  'woman-hijab': { head: 'hijab', skin: TAN, colors: SKY },
  'man-turban': { head: 'turban', skin: BROWN, colors: ROSE, beard: 'full2' },
  'woman-blonde': { head: 'bangs', skin: FAIR, colors: SKY, hair: BLOND },
  'man-glasses': { head: 'short2', skin: BROWN, colors: SUN, glasses: 'glasses3' },
  'grandma-bun': { head: 'grayBun', skin: BROWN, colors: MINT, hair: WHITE },
  'grandpa-bald': { head: 'noHair3', skin: FAIR, colors: SKY, hair: WHITE, glasses: 'glasses' },
  'grandma-short-hair': { head: 'grayMedium', skin: FAIR, colors: ROSE, hair: WHITE, glasses: 'glasses2' },
  'grandpa-beard': { head: 'grayShort', skin: DARK, colors: SUN, hair: WHITE, beard: 'full4' },

  teo: { head: 'short4', skin: FAIR, colors: SKY, hair: GINGER },
  mia: { head: 'buns', skin: BROWN, colors: ROSE },
  nico: { head: 'hatBeanie', skin: LIGHT, colors: LILAC },
  lola: { head: 'bun', skin: TAN, colors: SUN },
  hugo: { head: 'noHair1', skin: DARK, colors: SKY, beard: 'full' },
  nora: { head: 'bangs2', skin: FAIR, colors: MINT, glasses: 'glasses5' },
  omar: { head: 'pomp', skin: TAN, colors: PEACH, beard: 'goatee1' },
  rosa: { head: 'grayBun', skin: LIGHT, colors: LILAC, hair: WHITE, glasses: 'glasses4' },
  victor: { head: 'hatHip', skin: FAIR, colors: ROSE, hair: WHITE, beard: 'full4', glasses: 'glasses2' },

  ada: { head: 'medium2', skin: LIGHT, colors: PEACH },
  bruno: { head: 'flatTop', skin: BROWN, colors: MINT },
  clara: { head: 'grayMedium', skin: FAIR, colors: SUN, hair: CHESTNUT },
  diego: { head: 'short3', skin: TAN, colors: SKY, beard: 'moustache6' },
  eva: { head: 'dreads2', skin: DARK, colors: ROSE },
  felix: { head: 'grayShort', skin: FAIR, colors: MINT, hair: GINGER, glasses: 'glasses' },
};
