import { type ReactNode, useEffect, useState } from 'preact/compat';
import { parseCode } from '../../../protocol/codes.ts';
import type { ServerInfo } from '../../../protocol/info.ts';
import { excerpt } from '../../../record/notation.ts';
import { clients } from '../../sessions/online/clients.ts';
import type { TableClient } from '../../sessions/online/table-client.ts';
import type { ScreenProps } from '../../shared/navigation/routing.ts';
import { useObservable } from '../../shared/state/use-observable.ts';
import { useText } from '../../shared/text/use-text.ts';
import { Page } from '../../shared/ui/Page.tsx';
import { AtTable } from './AtTable.tsx';
import { CodeForm } from './common/CodeForm.tsx';
import { NeedsServer, Waiting } from './NeedsServer.tsx';
import { PersonalLinkScreen } from './PersonalLinkScreen.tsx';

function NoSuchTable({ code, info }: { readonly code: string; readonly info: ServerInfo }): ReactNode {
  const text = useText().online.gone;
  return (
    <Page title={text.title}>
      <p>{text.help(info.expiryDays)}</p>
      <CodeForm initial={excerpt(code)} />
    </Page>
  );
}

function Opening(props: { readonly client: TableClient; readonly code: string; readonly info: ServerInfo }): ReactNode {
  const { client, code, info } = props;
  const text = useText().online;
  const { table, failure, isGone } = useObservable(client.connection);
  if (isGone) return <NoSuchTable code={code} info={info} />;
  if (!table) return <Waiting words={failure ? text.notices[failure] : text.server.asking} />;
  return <AtTable client={client} table={table} info={info} />;
}

function Connected({ code, info }: { readonly code: string; readonly info: ServerInfo }): ReactNode {
  const [client, setClient] = useState<TableClient | null>(null);
  useEffect(() => {
    const lease = clients.acquire(code);
    setClient(lease.client);
    lease.client.catchUp.setShown(true);
    return () => {
      lease.client.catchUp.setShown(false);
      lease.release();
    };
  }, [code]);
  return client && <Opening client={client} code={code} info={info} />;
}

/** `#/table/CODE` is an invitation, and `#/table/CODE/TOKEN` a personal link. */
export function OnlineTableScreen({ args: [written = '', token] }: ScreenProps): ReactNode {
  // Chat apps take the full stop or the bracket after a link for a part of it.
  const bare = (text: string): string => text.replace(/\W{1,9}$/, '');
  const code = parseCode(bare(written));
  return (
    <NeedsServer>
      {(info) => {
        if (code === null) return <NoSuchTable code={written} info={info} />;
        return token ? <PersonalLinkScreen code={code} token={bare(token)} /> : <Connected code={code} info={info} />;
      }}
    </NeedsServer>
  );
}
