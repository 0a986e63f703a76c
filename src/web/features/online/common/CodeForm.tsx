import type { ReactNode } from 'preact/compat';
import { parseTableAddress } from '../../../data/online/table-links.ts';
import { goTo } from '../../../shared/navigation/routing.ts';
import { useWholeText } from '../../../shared/text/use-whole-text.ts';
import { AddressForm } from './AddressForm.tsx';

interface Props {
  readonly initial?: string;
  /** What a bare code is taken for. */
  readonly to?: 'table' | 'room';
  /** Asks only for the personal link. */
  readonly forPersonalLink?: boolean;
}

/** Joins a table or a room by the code that someone has read out. A pasted invitation or personal link works too. */
export function CodeForm({ initial, to = 'table', forPersonalLink = false }: Props): ReactNode {
  const { online, room } = useWholeText();
  const text = to === 'room' ? { ...online.join, ...room.join, code: room.code } : online.join;

  function go(typed: string): boolean {
    const address = parseTableAddress(typed);
    const isUsable = address !== null && (!forPersonalLink || address.token !== undefined);
    if (isUsable) goTo(address.isRoom ? 'room' : to, address.code, ...(address.token ? [address.token] : []));
    return isUsable;
  }

  return (
    <AddressForm
      className="code-entry"
      label={forPersonalLink ? text.personalLink : text.code}
      action={text.go}
      problem={forPersonalLink ? text.badLink : text.badCode}
      initial={initial}
      input={{ autoComplete: 'off', autoCapitalize: 'characters' }}
      onGo={go}
    >
      {!forPersonalLink && <h2>{text.title}</h2>}
      {!forPersonalLink && <p className="soft">{text.help}</p>}
    </AddressForm>
  );
}
