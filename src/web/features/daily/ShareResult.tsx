import type { ReactNode } from 'preact/compat';
import { dailyDeal } from '../../../coach/daily/daily.ts';
import type { Day } from '../../../coach/daily/days.ts';
import type { DailyResult } from '../../../coach/daily/result.ts';
import { linkTo } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { ShareButton } from '../../shared/ui/ShareButton.tsx';

export function ShareResult({ day, result }: { readonly day: Day; readonly result: DailyResult }): ReactNode {
  const text = useText();
  const message = [
    `${text.app.name} · ${text.daily.title} ${day}`,
    `${result.won ? '👑' : '🃏'} ${text.daily.result(result)}`,
    text.daily.opponent(text.setup.levels[dailyDeal(day).opponent].name),
    linkTo('daily'),
  ].join('\n');
  return <ShareButton className="button primary" label={text.daily.share} message={message} />;
}
