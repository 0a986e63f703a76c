/** A card is 100 units wide and 140 high. */
export const CARD_ASPECT = 1.4;

/** `plain` has the pips of a real card, `bold` one big index for small cards, and `large` a bigger one for weak eyes. */
export type FaceStyle = 'plain' | 'bold' | 'large';

/** How much of a card must show for its whole index to show. */
export const INDEX_SHARE: Record<FaceStyle, { readonly width: number; readonly height: number }> = {
  plain: { width: 0.28, height: 0.4 },
  bold: { width: 0.4, height: 0.54 },
  large: { width: 0.42, height: 0.7 },
};
