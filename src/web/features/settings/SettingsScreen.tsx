import type { ReactNode } from 'preact/compat';
import { InstallPanel } from '../../panels/InstallPanel.tsx';
import { SettingsForm } from '../../panels/SettingsForm.tsx';
import { StorageNotices } from '../../panels/StorageNotices.tsx';
import { useText } from '../../shared/text/use-text.ts';
import { Page } from '../../shared/ui/Page.tsx';

export function SettingsScreen(): ReactNode {
  const text = useText();
  return (
    <Page title={text.settings.title}>
      <StorageNotices />
      <div className="panel">
        <SettingsForm />
      </div>
      <InstallPanel />
      <p className="soft">{text.settings.credits}</p>
    </Page>
  );
}
