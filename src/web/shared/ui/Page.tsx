import './page.css';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'preact/compat';
import { pathTo } from '../navigation/routing.ts';
import { isolateRightToLeft } from '../text/right-to-left.ts';
import { useText } from '../text/use-text.ts';
import { Icon } from './Icon.tsx';

interface Props {
  readonly title: string;
  readonly children: ReactNode;
  /** Where the back arrow leads; home by default. */
  readonly back?: string;
  /** Buttons that stay in view at the foot of the screen. */
  readonly actions?: ReactNode;
}

/** The frame of every screen but the home screen and the table. */
export function Page({ title, children, back = pathTo(), actions }: Props): ReactNode {
  const text = useText();
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    document.title = `${isolateRightToLeft(title)} · ${text.app.name}`;
    return () => {
      document.title = text.app.name;
    };
  }, [title, text]);

  useLayoutEffect(() => {
    scrollTo(0, 0);
    // A screen reader notices a new screen only if the focus moves to it. Were that late, it would read the fields first.
    heading.current?.focus();
  }, []);

  // Orca jumps to a drop-down list that appears, unless a plain element holds both it and the heading. Chromium
  // tells it of that element only if it has an id.
  return (
    <main>
      <div id="page" className="page">
        <header>
          <a className="icon-button" href={back} aria-label={text.app.back}>
            <Icon name="back" />
          </a>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
        </header>
        <div className="page-body">{children}</div>
        {actions && <footer>{actions}</footer>}
      </div>
    </main>
  );
}
