import type { ReactNode } from 'preact/compat';
import { type DailyResult, type Day, dailyDeal } from '../../../coach/daily.ts';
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
