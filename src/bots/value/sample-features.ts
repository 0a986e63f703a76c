import { countBits } from '../compact/cards.ts';
import type { Beliefs } from './beliefs.ts';
import { SAMPLED } from './blocks.ts';
import type { Inputs } from './inputs.ts';
import type { Prospects } from './prospects.ts';

/** What the next seat could do with the board, over the hands that it may hold, and what the mover may draw. */
export function describeSamples(inputs: Inputs, prospects: Prospects, beliefs: Beliefs): void {
  const { shape, fitting } = prospects;
  const { batches, plausible, samples } = beliefs;
  const neededPlaces = shape.wanted & prospects.held & ~shape.spareEnds;
  let goesOut = 0;
  let fitsButLocked = 0;
  let opensSide = 0;
  let oneGapShort = 0;
  let oneGapShortAndOpen = 0;
  let hasRoomToSpare = 0;
  let takesMyPlace = 0;
  for (let index = 0; index < batches.length; index++) {
    const batch = batches[index];
    batch.measure(shape);
    const playsOn = plausible[index] & ~batch.out;
    const isShort = playsOn & batch.nearlyFitting & ~batch.fitting;
    goesOut += countBits(plausible[index] & batch.out);
    fitsButLocked += countBits(playsOn & batch.fitting);
    opensSide += countBits(playsOn & batch.open);
    oneGapShort += countBits(isShort);
    oneGapShortAndOpen += countBits(isShort & batch.open);
    hasRoomToSpare += countBits(playsOn & batch.roomy);
    takesMyPlace += countBits(playsOn & batch.holding(neededPlaces));
  }
  const danger = goesOut / samples;
  // The rest matter only if the deal goes on.
  const others = Math.max(1, samples - goesOut);
  const hope = beliefs.chanceToDraw(fitting & prospects.unlocking);
  inputs.chance(SAMPLED.goesOut, danger);
  inputs.chance(SAMPLED.fitsButLocked, fitsButLocked / others);
  inputs.chance(SAMPLED.opensSide, opensSide / others);
  inputs.chance(SAMPLED.oneGapShort, oneGapShort / others);
  inputs.chance(SAMPLED.oneGapShortAndOpen, oneGapShortAndOpen / others);
  inputs.chance(SAMPLED.hasRoomToSpare, hasRoomToSpare / others);
  inputs.chance(SAMPLED.takesMyPlace, takesMyPlace / others);
  inputs.chance(SAMPLED.myWinningDraws, hope);
  inputs.chance(SAMPLED.myFittingDraws, beliefs.chanceToDraw(fitting));
  inputs.chance(SAMPLED.myHelpfulDraws, beliefs.chanceToDraw(prospects.closers));
  inputs.scale(SAMPLED.raceLead, ((1 + (1 - danger) * hope - danger) * (SAMPLED.raceLead.size - 1)) / 2);
}
