import type { ReactNode } from 'preact/compat';
import { useWholeText } from '../../shared/text/use-whole-text.ts';
import { Page } from '../../shared/ui/Page.tsx';
import { AddressForm } from './common/AddressForm.tsx';
import { familyAddress } from './family-address.ts';

function go(typed: string): boolean {
  const address = familyAddress(typed);
  if (address) location.assign(address);
  return address !== null;
}

/** What a copy on a static host has in place of online tables: the way to a family's own server. */
export function NoServer(): ReactNode {
  const text = useWholeText();
  const say = text.sharing.noServer;
  return (
    <Page title={text.online.title}>
      <AddressForm
        className="stack"
        label={say.address}
        action={say.go}
        problem={say.bad}
        input={{ name: 'family-address', inputMode: 'url', autoCapitalize: 'none' }}
        onGo={go}
      >
        <p>{say.why}</p>
        <p className="soft">{say.how}</p>
      </AddressForm>
    </Page>
  );
}
