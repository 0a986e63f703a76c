import './ladder-note.css';
import type { ReactNode } from 'preact/compat';
import { botName } from '../../../../record/bot-names.ts';
import { LEVELS, type Level } from '../../../../record/players.ts';
import type { Deal } from '../../../../rules/state.ts';
import { readRating } from '../../../data/career/read-rating.ts';
import { searchPastPlay } from '../../../data/career/trophies.ts';
import { useReading } from '../../../data/career/use-reading.ts';
import { countedSeat, type Entry } from '../../../data/matches/entry.ts';
import { FEAT_NAMES, keptTrophies } from '../../../data/matches/feats.ts';
import { beginDrawnMatch, isHelpedWin } from '../../../data/matches/local-matches.ts';
import type { PlayerRating } from '../../../data/matches/rating.ts';
import { isWithoutStalling } from '../../../data/matches/results.ts';
import { changeSettings, useSettings } from '../../../data/settings/settings.ts';
import { rulesAfter, useOffer, useStallingOffer } from '../../../data/setup/offers.ts';
import { setupChoice } from '../../../data/setup/setup-choice.ts';
import { FacePicker } from '../../../shared/faces/FacePicker.tsx';
import { NextOpponent } from '../../../shared/faces/NextOpponent.tsx';
import { StallingSwitch } from '../../../shared/house-rules/StallingSwitch.tsx';
import { redirectTo } from '../../../shared/navigation/routing.ts';
import { useObservable } from '../../../shared/state/use-observable.ts';
import { useWholeText } from '../../../shared/text/use-whole-text.ts';
import { Icon } from '../../../shared/ui/Icon.tsx';

export interface ResultNoteProps {
  readonly entry: Entry;
  /** It is over. */
  readonly deal: Deal;
}

interface LadderNoteProps extends ResultNoteProps {
  readonly seat: number;
}

/** The bot of a game between two. */
function rivalOf({ entry: { players }, seat }: LadderNoteProps): Level | null {
  return players.length === 2 ? players[1 - seat].bot : null;
}

function RecordAgainst({ rated, level }: { readonly rated: PlayerRating; readonly level: Level }): ReactNode {
  const text = useWholeText();
  const { won = 0, played = 0 } = rated.records[level] ?? {};
  return (
    <span role="img" aria-label={text.ladder.record(won, played - won, botName(level))}>
      {text.setup.you} <b>{`${won}–${played - won}`}</b> {botName(level)}
    </span>
  );
}

function Figures({ rated, ...props }: LadderNoteProps & { readonly rated: PlayerRating }): ReactNode {
  const text = useWholeText();
  const { rating, latest } = rated;
  const value = Math.round(rating.value);
  // An older result that is opened again shows the rating as it is now.
  const change =
    latest?.id === props.entry.id && latest.deal === props.deal.number && value - Math.round(latest.before);
  const rival = rivalOf(props);
  return (
    <>
      <span>
        {text.ladder.rating} <b>{value}</b>{' '}
        {change !== false && <b data-rise={change >= 0}>{`${change < 0 ? '−' : '+'}${Math.abs(change)}`}</b>}
      </span>{' '}
      {rival && <RecordAgainst rated={rated} level={rival} />}
    </>
  );
}

function NewTrophies({ entry, deal }: LadderNoteProps): ReactNode {
  const say = useWholeText().trophies;
  const feats = useObservable(keptTrophies);
  const isPastKnown = useReading(searchPastPlay);
  const earned = FEAT_NAMES.filter((feat) => feats[feat]?.id === entry.id && feats[feat].deal === deal.number);
  return (
    isPastKnown &&
    earned.length > 0 && (
      <p className="new-trophy">
        <Icon name="star" /> {say.isNew(earned.map((feat) => say.all[feat].name))}{' '}
        <small>{earned.map((feat) => say.all[feat].how).join(' ')}</small>
      </p>
    )
  );
}

/** A rung up after a game that was won, and a rung down after one that was lost. */
function NextRung(props: LadderNoteProps): ReactNode {
  const { entry, seat, deal } = props;
  const rival = rivalOf(props);
  const isWon = deal.winners.includes(seat);
  const next = rival && LEVELS[LEVELS.indexOf(rival) + (isWon ? 1 : -1)];
  if (!next || entry.kind !== 'local' || deal.phase !== 'match-over') return null;
  const play = (): void => {
    setupChoice.set({ ...setupChoice.get(), quickLevel: next });
    const seats = entry.players.with(1 - seat, { name: '', bot: next });
    redirectTo('play', beginDrawnMatch(seats, rulesAfter(entry.id, deal.rules), entry.options));
  };
  return <NextOpponent level={next} why={isWon ? 'harder' : 'easier'} onPlay={play} />;
}

function FaceOffer({ entry, seat, deal }: LadderNoteProps): ReactNode {
  const say = useWholeText().ladder;
  const { face } = useSettings();
  const isDue = !face && !entry.options?.faces?.[seat] && deal.winners.includes(seat);
  return (
    useOffer('face', isDue, entry.id, deal.number) && (
      <div className="face-offer">
        <FacePicker legend={say.pickFace} value={face} onChange={(id) => changeSettings({ face: id })} />
      </div>
    )
  );
}

function StallingOffer({ entry, deal }: ResultNoteProps): ReactNode {
  const say = useWholeText().ladder;
  const choice = useObservable(setupChoice);
  const isAfterImpasse = deal.result?.ending === 'impasse' && entry.kind === 'local';
  return (
    useStallingOffer(isAfterImpasse, deal.rules, entry.id, deal.number) && (
      <StallingSwitch
        rules={choice.rules}
        note={countedSeat(entry) === null ? say.fromNextGame : `${say.fromNextGame} ${say.unrated}`}
        onChange={(rules) => setupChoice.set({ ...choice, rules })}
      />
    )
  );
}

/** Under a result against bots: what it did to the rating, and where to go from here. */
function LadderNote(props: LadderNoteProps): ReactNode {
  const { entry, deal } = props;
  const say = useWholeText().ladder;
  const rated = useReading(readRating);
  const unrated = isWithoutStalling(entry) ? say.noStalling : isHelpedWin(entry.id, deal.number) && say.helped;
  return (
    <>
      <FaceOffer {...props} />
      <p className="ladder-figures">
        {unrated ? <small>{unrated}</small> : rated && <Figures {...props} rated={rated} />}
      </p>
      <NewTrophies {...props} />
      <NextRung {...props} />
    </>
  );
}

/** People who share a device are on no ladder, but can stall each other too. */
export function ResultNote(props: ResultNoteProps): ReactNode {
  const seat = countedSeat(props.entry);
  return (
    <>
      <StallingOffer {...props} />
      {seat !== null && <LadderNote {...props} seat={seat} />}
    </>
  );
}
