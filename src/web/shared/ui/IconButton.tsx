import type { ReactNode } from 'preact/compat';
import { Icon, type IconName } from './Icon.tsx';

interface Props {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
  /** Dims the button, yet keeps it focusable: a disabled one would drop the keyboard's place. */
  readonly unavailable?: boolean;
  /** Shows the label under the icon. */
  readonly captioned?: boolean;
}

export function IconButton({ icon, label, onClick, unavailable = false, captioned = false }: Props): ReactNode {
  return (
    <button
      type="button"
      className="icon-button"
      title={captioned ? undefined : label}
      aria-label={captioned ? undefined : label}
      aria-disabled={unavailable}
      onClick={unavailable ? undefined : onClick}
    >
      <Icon name={icon} />
      {captioned && <span>{label}</span>}
    </button>
  );
}
