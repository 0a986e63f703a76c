import { historyText as english, type HistoryText } from '../text/en/history.ts';
import { historyText as spanish } from '../text/es/history.ts';
import { useText } from '../text/use-text.ts';

/** These words load with the history, and not with the first screen. */
export function useHistoryText(): HistoryText {
  return useText().language === 'es' ? spanish : english;
}
