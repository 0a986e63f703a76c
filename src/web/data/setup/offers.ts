import { useEffect } from 'preact/compat';
import * as v from 'valibot';
import type { Rules } from '../../../rules/options.ts';
import { useObservable } from '../../shared/state/use-observable.ts';
import { Count } from '../storage/schemas.ts';
import { defineStore } from '../storage/store.ts';
import { setupChoice } from './setup-choice.ts';

const OccasionSchema = v.object({ id: v.string(), deal: Count });
const OffersSchema = v.object({ face: v.optional(OccasionSchema), stalling: v.optional(OccasionSchema) });
type Offers = v.InferOutput<typeof OffersSchema>;

/** What a result offers only once, and the match and deal whose result did. */
const offers = defineStore<Offers>({ name: 'offers', version: 1, schema: OffersSchema, empty: {}, isExpendable: true });

/** Whether this deal's result is the one that makes the offer: the first for which it was due. */
export function useOffer(offer: keyof Offers, isDue: boolean, id: string, deal: number): boolean {
  const made = useObservable(offers)[offer];
  useEffect(() => {
    if (isDue && !made) offers.set({ ...offers.get(), [offer]: { id, deal } });
  }, [offer, isDue, made, id, deal]);
  return made ? made.id === id && made.deal === deal : isDue;
}

/** The same for No stalling, after an impasse under these rules. */
export function useStallingOffer(isAfterImpasse: boolean, rules: Rules, id: string, deal: number): boolean {
  const chosen = useObservable(setupChoice).rules;
  const wouldHelp = rules['must-play'] !== 'all' && rules.stalling === 'yes' && chosen.stalling === 'yes';
  return useOffer('stalling', isAfterImpasse && wouldHelp, id, deal);
}

/** The rules for the game that follows a match: its own, with the answer if it offered No stalling. */
export function rulesAfter(id: string, rules: Rules): Rules {
  return offers.get().stalling?.id === id ? { ...rules, stalling: setupChoice.get().rules.stalling } : rules;
}
