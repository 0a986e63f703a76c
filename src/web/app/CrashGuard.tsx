import { Component, type ReactNode } from 'preact/compat';
import { useText } from '../shared/text/use-text.ts';
import { Page } from '../shared/ui/Page.tsx';

export function Crashed(): ReactNode {
  const text = useText();
  return (
    <Page title={text.app.crashed}>
      <p>{text.app.crashedHelp}</p>
      <button type="button" className="button primary" onClick={() => location.reload()}>
        {text.app.reload}
      </button>
    </Page>
  );
}

/** Shows a way on, not a blank page, when a screen fails or cannot be fetched. */
export class CrashGuard extends Component<{ readonly children: ReactNode }, { readonly crashed: boolean }> {
  override state = { crashed: false };

  static override getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    return this.state.crashed ? <Crashed /> : this.props.children;
  }
}
