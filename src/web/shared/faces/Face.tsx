import type { ReactNode } from 'preact/compat';
import { useText } from '../text/use-text.ts';
import { BADGE_ID, type Mood, PICTURE_IDS, tintOf } from './faces.ts';
import './faces.css';

interface Props {
  /** From `faceOf`. */
  readonly id: string;
  readonly mood?: Mood;
}

/** A round portrait as wide as its parent. It is decoration: the name belongs beside it. */
export function Face({ id, mood = 'calm' }: Props): ReactNode {
  const text = useText();
  if (PICTURE_IDS.includes(id)) {
    const picture = new URL(`./art/${id}.svg`, import.meta.url).href;
    return <img className="face" data-mood={mood} src={picture} alt="" draggable={false} />;
  }
  const [, seat = 0, letters, name] = BADGE_ID.exec(id) ?? [];
  return (
    <svg className="face" viewBox="0 0 40 40" aria-hidden="true">
      <rect width="40" height="40" fill={tintOf(Number(seat))} />
      {letters && name !== text.setup.you ? (
        <text x="20" y="27" fontSize={letters.length > 1 ? 18 : 21}>
          {letters}
        </text>
      ) : (
        <path d="M20 9a7 7 0 0 0 0 14 7 7 0 0 0 0-14M6 40a14 14.5 0 0 1 28 0z" />
      )}
    </svg>
  );
}
