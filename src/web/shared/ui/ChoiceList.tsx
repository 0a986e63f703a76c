import './choice-list.css';
import type { ReactNode } from 'preact/compat';
import { Icon } from './Icon.tsx';

interface ChoiceProps {
  readonly href: string;
  readonly title: string;
  /** A line that says what lies behind it. */
  readonly help: string;
  readonly picture: ReactNode;
  readonly onClick?: () => void;
}

export function Choice({ href, title, help, picture, onClick }: ChoiceProps): ReactNode {
  return (
    <li>
      <a className="panel" href={href} onClick={onClick}>
        <span className="choice-picture" aria-hidden="true">
          {picture}
        </span>
        <span>
          <b>{title}</b> <span className="soft">{help}</span>
        </span>
        <Icon name="forward" />
      </a>
    </li>
  );
}

/** A few large links, each with a picture and a line of explanation. */
export function ChoiceList({ children }: { readonly children: ReactNode }): ReactNode {
  return <ul className="choice-list">{children}</ul>;
}
