import { type ReactNode, useLayoutEffect, useState } from 'preact/compat';
import { SaveWarning } from '../panels/SaveWarning.tsx';
import { type RouteName, segmentsOf, useHash } from '../shared/navigation/routing.ts';
import { useText } from '../shared/text/use-text.ts';
import { Page } from '../shared/ui/Page.tsx';
import { Crashed, CrashGuard } from './CrashGuard.tsx';
import { ROUTES, type Screen } from './routes.ts';

function NotFound(): ReactNode {
  const text = useText();
  return (
    <Page title={text.app.notFound}>
      <p>{text.app.notFoundHelp}</p>
    </Page>
  );
}

interface Opened {
  readonly hash: string;
  readonly Screen: Screen;
}

async function screenAt(hash: string): Promise<Screen> {
  const [name] = segmentsOf(hash);
  return Object.hasOwn(ROUTES, name) ? ROUTES[name as RouteName]() : NotFound;
}

export function App(): ReactNode {
  const hash = useHash();
  // The old screen stays until the next one's code has come, instead of a blank page.
  const [opened, setOpened] = useState<Opened | null>(null);
  useLayoutEffect(() => {
    let isWanted = true;
    void screenAt(hash)
      .catch(() => Crashed)
      .then((Screen) => isWanted && setOpened({ hash, Screen }));
    return () => {
      isWanted = false;
    };
  }, [hash]);
  return (
    opened && (
      <>
        <CrashGuard key={opened.hash}>
          <opened.Screen args={segmentsOf(opened.hash).slice(1)} />
        </CrashGuard>
        <SaveWarning />
      </>
    )
  );
}
