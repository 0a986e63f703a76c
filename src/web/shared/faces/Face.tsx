import type { ReactNode } from 'preact/compat';
import { useText } from '../text/use-text.ts';
import { initialOf, type Mood, NAMED, PICTURE_IDS } from './faces.ts';
import './faces.css';

interface Props {
  /** From `faceOf`. */
  readonly id: string;
  readonly mood?: Mood;
}

const TINTS = ['#3f6f9f', '#a2543a', '#6c5aa0', '#2f7770', '#9a4a72', '#77672a'];

/** A round portrait as wide as its parent. It is decoration: the name belongs beside it. */
export function Face({ id, mood = 'calm' }: Props): ReactNode {
  const text = useText();
  if (PICTURE_IDS.includes(id)) {
    const picture = new URL(`./art/${id}.svg`, import.meta.url).href;
    return <img className="face" data-mood={mood} src={picture} alt="" draggable={false} />;
  }
  const name = id.startsWith(NAMED) ? id.slice(NAMED.length) : '';
  const initial = name === text.setup.you ? '' : initialOf(name);
  return (
    <svg className="face" viewBox="0 0 40 40" aria-hidden="true">
      <rect width="40" height="40" fill={TINTS[(initial.codePointAt(0) ?? 0) % TINTS.length]} />
      {initial ? (
        <text x="20" y="27.5">
          {initial}
        </text>
      ) : (
        <path d="M20 9a7 7 0 0 0 0 14 7 7 0 0 0 0-14M6 40a14 14.5 0 0 1 28 0z" />
      )}
    </svg>
  );
}
