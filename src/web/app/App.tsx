import { type ReactNode, Suspense } from 'react';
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
  const hash = useHash();
  const [name, ...args] = segmentsOf(hash);
  const Screen = ROUTES.get(name) ?? NotFound;
  return (
    <CrashGuard key={hash}>
      <Suspense>
        <Screen args={args} />
      </Suspense>
    </CrashGuard>
  );
}
