import type { ReactNode } from 'preact/compat';
import { LEVELS } from '../../../record/players.ts';
import type { Seat } from '../../data/setup/setup-choice.ts';
import { SeatNameInput } from '../../panels/SeatNameInput.tsx';
import { Face } from '../../shared/faces/Face.tsx';
import { FaceButton } from '../../shared/faces/FaceButton.tsx';
import { faceOf } from '../../shared/faces/faces.ts';
import { useText } from '../../shared/text/use-text.ts';
import { IconButton } from '../../shared/ui/IconButton.tsx';

interface Props {
  readonly index: number;
  readonly seat: Seat;
  readonly defaultName: string;
  readonly onChange: (part: Partial<Seat>) => void;
  /** Absent when the table has no seat to spare. */
  readonly onRemove?: () => void;
}

export function SeatRow({ index, seat, defaultName, onChange, onRemove }: Props): ReactNode {
  const say = useText().setup;
  const { bot, face = '' } = seat;
  const name = seat.name.trim() || defaultName;
  return (
    <div className="seat-row">
      {bot ? (
        <Face id={faceOf({ name, bot }, index)} />
      ) : (
        <FaceButton name={name} value={face} onChange={(id) => onChange({ face: id })} />
      )}
      <div className="seat-fields">
        <SeatNameInput
          seat={index}
          name={seat.name}
          placeholder={defaultName}
          onChange={(typed) => onChange({ name: typed })}
        />
        <select
          aria-label={say.whoPlaysSeat(index + 1)}
          value={bot ?? ''}
          onChange={(event) => onChange({ bot: LEVELS.find((level) => level === event.currentTarget.value) ?? null })}
        >
          <option value="">{say.person}</option>
          {LEVELS.map((level) => (
            <option key={level} value={level}>
              {say.botOfLevel(say.levels[level].name)}
            </option>
          ))}
        </select>
        {bot && <small>{say.levels[bot].help}</small>}
      </div>
      {onRemove && <IconButton icon="close" label={say.removeSeat(index + 1)} onClick={onRemove} />}
    </div>
  );
}
