import './online.css';
import type { ReactNode } from 'preact/compat';
import { PROTOCOL_VERSION, type ServerInfo } from '../../../protocol/info.ts';
import { unsent } from '../../data/online/unsent.ts';
import { useServerStatus } from '../../sessions/online/server-info.ts';
import { useObservable } from '../../shared/state/use-observable.ts';
import { useText } from '../../shared/text/use-text.ts';
import { Page } from '../../shared/ui/Page.tsx';

/** A page with one thing to say, while there is no table to show. */
export function Waiting({ words }: { readonly words: string }): ReactNode {
  const say = useText().online;
  const hasUnsent = useObservable(unsent).some(({ moves }) => moves.length > 0);
  return (
    <Page title={say.title}>
      <p className="panel" role="status">
        {words} {hasUnsent && say.unsent.kept}
      </p>
    </Page>
  );
}

/** Shows its content once the server has answered, and until then says why not. */
export function NeedsServer({ children }: { readonly children: (info: ServerInfo) => ReactNode }): ReactNode {
  const text = useText().online;
  const status = useServerStatus();
  if (typeof status !== 'object') return <Waiting words={text.server[status]} />;
  return status.protocol > PROTOCOL_VERSION ? <Waiting words={text.server.newer} /> : children(status);
}
