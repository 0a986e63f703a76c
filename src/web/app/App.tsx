import { type ReactNode, Suspense, useDeferredValue } from 'react';
import { useText } from '../text/use-text.ts';
import { Page } from '../ui/Page.tsx';
import { CrashGuard } from './CrashGuard.tsx';
import { segmentsOf, useHash } from './navigation.ts';
import { ROUTES } from './routes.ts';

function NotFound(): ReactNode {
  const text = useText();
  return (
    <Page title={text.app.notFound}>
      <p>{text.app.notFoundHelp}</p>
    </Page>
  );
}

export function App(): ReactNode {
  // The old screen stays until the next one's code has come, instead of a blank page.
  const hash = useDeferredValue(useHash());
  const [name, ...args] = segmentsOf(hash);
  const Screen = ROUTES.get(name) ?? NotFound;
  return (
    <Suspense>
      <CrashGuard key={hash}>
        <Screen args={args} />
      </CrashGuard>
    </Suspense>
  );
}
