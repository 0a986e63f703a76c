import './setup.css';
import type { ReactNode } from 'preact/compat';
import { LEVELS, type Player } from '../../../record/players.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../rules/setup.ts';
import { defaultName } from '../../data/matches/names.ts';
import { useText } from '../../shared/text/use-text.ts';
import { Icon } from '../../shared/ui/Icon.tsx';
import { IconButton } from '../../shared/ui/IconButton.tsx';

interface Props {
  readonly seats: readonly Player[];
  readonly onChange: (seats: readonly Player[]) => void;
}

export function SeatsForm({ seats, onChange }: Props): ReactNode {
  const text = useText();
  const say = text.setup;
  const change = (seat: number, part: Partial<Player>): void => onChange(seats.with(seat, { ...seats[seat], ...part }));
  const levelsSeated = LEVELS.filter((level) => seats.some(({ bot }) => bot === level));

  return (
    <section className="panel stack">
      <h2>{say.players}</h2>
      {seats
        .map((player, seat) => ({ ...player, seat }))
        .map(({ name, bot, seat }) => (
          <div key={seat} className="seat-row">
            <input
              aria-label={say.nameOfSeat(seat + 1)}
              autoComplete="off"
              placeholder={defaultName(text, seats, seat)}
              value={name}
              onChange={(event) => change(seat, { name: event.currentTarget.value })}
            />
            <select
              aria-label={say.whoPlaysSeat(seat + 1)}
              value={bot ?? ''}
              onChange={(event) =>
                change(seat, { bot: LEVELS.find((level) => level === event.currentTarget.value) ?? null })
              }
            >
              <option value="">{say.person}</option>
              {LEVELS.map((level) => (
                <option key={level} value={level}>
                  {say.botOfLevel(say.levels[level].name)}
                </option>
              ))}
            </select>
            <IconButton
              icon="close"
              label={say.removeSeat(seat + 1)}
              unavailable={seats.length === MIN_PLAYERS}
              onClick={() => onChange(seats.toSpliced(seat, 1))}
            />
          </div>
        ))}
      <button
        type="button"
        className="button"
        disabled={seats.length === MAX_PLAYERS}
        onClick={() => onChange([...seats, { name: '', bot: seats[seats.length - 1].bot }])}
      >
        <Icon name="plus" />
        {say.addSeat}
      </button>
      <small>
        {levelsSeated.map((level) => `${say.levels[level].name}: ${say.levels[level].help} `)}
        {seats.filter(({ bot }) => !bot).length > 1 ? say.passAndPlay : say.passAndPlayHint}
      </small>
    </section>
  );
}
