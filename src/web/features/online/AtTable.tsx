import { type ReactNode, useState } from 'preact/compat';
import type { ServerInfo } from '../../../protocol/info.ts';
import type { TableSnapshot } from '../../../protocol/table.ts';
import type { TableClient } from '../../sessions/online/table-client.ts';
import { useObservable } from '../../shared/state/use-observable.ts';
import { Announcer } from './Announcer.tsx';
import { TableContext } from './common/table-context.ts';
import { Lobby } from './lobby/Lobby.tsx';
import { OnlineMatch } from './match/OnlineMatch.tsx';
import { MissedDialog } from './missed/MissedDialog.tsx';
import { NoticeUpkeep } from './push/use-notices.ts';
import { RequestsDialog } from './seats/RequestsDialog.tsx';
import { useTableNews } from './use-table-news.ts';
import { useWakeLock } from './use-wake-lock.ts';

interface Props {
  readonly client: TableClient;
  readonly table: TableSnapshot;
  readonly info: ServerInfo;
}

/** The lobby or the match, with what may lie over either. */
export function AtTable({ client, table, info }: Props): ReactNode {
  const session = useObservable(client.session);
  const { missed } = useObservable(client.catchUp);
  const isPresent = useObservable(client.presence);
  const news = useTableNews(table, isPresent && !missed);
  const [showsRequests, setShowsRequests] = useState(false);
  // Someone who only watches has nothing to touch.
  useWakeLock(isPresent || table.you === null);
  if (showsRequests && table.you !== table.host) setShowsRequests(false);
  return (
    <TableContext value={{ client, table, info, news: news.shown, showRequests: () => setShowsRequests(true) }}>
      {table.view && session ? <OnlineMatch session={session} /> : <Lobby />}
      {missed && <MissedDialog missed={missed} />}
      {showsRequests && <RequestsDialog onClose={() => setShowsRequests(false)} />}
      <Announcer news={news.spoken} />
      <NoticeUpkeep />
    </TableContext>
  );
}
