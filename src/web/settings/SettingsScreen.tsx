import type { ReactNode } from 'react';
import { InstallPanel } from '../offline/InstallPanel.tsx';
import { StorageNotices } from '../storage/StorageNotices.tsx';
import { useText } from '../text/use-text.ts';
import { Page } from '../ui/Page.tsx';
import { SettingsForm } from './SettingsForm.tsx';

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
