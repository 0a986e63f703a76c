import { lazy, type ReactNode, Suspense } from 'preact/compat';
import { useServerStatus } from '../../sessions/online/server-info.ts';
import { pathTo } from '../../shared/navigation/routing.ts';
import { useText } from '../../shared/text/use-text.ts';
import { Icon } from '../../shared/ui/Icon.tsx';

// The home screen must not fail for want of this list.
const OpenTables = lazy(async () => ({
  default: (await import('./OpenTables.tsx').catch(() => null))?.OpenTables ?? ((): ReactNode => null),
}));

/** The home screen's way to online play. A copy on a static host shows nothing. */
export function OnlineEntry(): ReactNode {
  const text = useText().online;
  const status = useServerStatus();
  // Keeps the button's place, so that the menu does not move under a finger.
  if (status === 'asking') return <div style={{ minHeight: 'var(--target)' }} />;
  if (typeof status !== 'object') return null;
  return (
    <>
      <a className="button shaded" href={pathTo('online')}>
        <Icon name="people" />
        {text.entry}
      </a>
      <Suspense fallback={null}>
        <OpenTables />
      </Suspense>
    </>
  );
}
