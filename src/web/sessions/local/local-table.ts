import { continueMatch, type Match, scoreSheet } from '../../../record/match.ts';
import type { Level } from '../../../record/players.ts';
import type { Deck } from '../../../rules/deck.ts';
import type { Move } from '../../../rules/moves.ts';
import { applyMove, undoMove } from '../../../rules/play.ts';
import type { Deal } from '../../../rules/state.ts';
import { type SeatView, viewOf } from '../../../rules/view.ts';
import { currentPace, DEAL_FLIGHTS } from '../../data/settings/pace.ts';
import type { TableOptions } from '../../data/settings/table-options.ts';
import { afterFrame } from '../../shared/state/after-frame.ts';
import { observable } from '../../shared/state/observable.ts';
import type { TableSession, TableState } from '../table-session/session.ts';

export interface LocalState extends TableState {
  /** The person who must take the device before any hand is shown. */
  readonly handOverTo: number | null;
  readonly botFailed: boolean;
}

export interface LocalTable extends TableSession {
  readonly get: () => LocalState;
  /** Lets the bots play, until the function that it returns is called. */
  readonly start: () => () => void;
  readonly revealHand: () => void;
  readonly retryBot: () => void;
  readonly dealNext: (deck: Deck) => void;
}

export interface LocalTableOptions {
  readonly match: Match;
  readonly botTurn: (level: Level, view: SeatView) => Promise<readonly Move[]>;
  readonly options?: TableOptions;
  /** Called just after the frame that shows the change, or as the page is left. */
  readonly onChange?: (match: Match) => void;
}

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The wait before a bot's move: long enough to see what came before it. */
function pauseBefore(deal: Deal, move: Move): number {
  const { flightMs, pauseMs } = currentPace();
  const isFirstOfDeal = deal.turns.length + deal.moves.length === 0;
  return (
    (isFirstOfDeal ? DEAL_FLIGHTS * flightMs : 0) +
    (move.kind === 'end' && deal.moves.length > 0 ? pauseMs * 0.7 : pauseMs)
  );
}

/** A game on this device, for any mix of people and bots. The whole state stays in here; the screen gets a view. */
export function createLocalTable({ match: first, botTurn, options, onChange }: LocalTableOptions): LocalTable {
  let match = first;
  let isRevealed = false;
  let botFailed = false;
  /** Stands for the current run of the bots, so that a stopped run can tell. */
  let run: object | null = null;
  const people = match.players.flatMap((player, seat) => (player.bot ? [] : [seat]));

  function snapshot(): LocalState {
    const { deal, players } = match;
    const mover = deal.turn !== null && people.includes(deal.turn) ? deal.turn : null;
    const isShared = people.length > 1;
    const viewer = isShared ? (isRevealed ? mover : null) : (people[0] ?? null);
    const handOverTo = isShared && !isRevealed ? mover : null;
    return { ...options, players, view: viewOf(deal, viewer), sheet: scoreSheet(match), handOverTo, botFailed };
  }

  const state = observable(snapshot());

  function commit(next: Match): void {
    const turnEnded = next.deal.turn !== match.deal.turn;
    if (turnEnded) isRevealed = false;
    match = next;
    if (onChange) afterFrame(() => onChange(next));
    state.set(snapshot());
    if (turnEnded) void playBotTurn();
  }

  function make(move: Move): void {
    const next = applyMove(match.deal, move);
    if (next.ok) commit({ ...match, deal: next.value });
  }

  async function playBotTurn(): Promise<void> {
    const { turn } = match.deal;
    const level = turn === null ? null : match.players[turn].bot;
    const ownRun = run;
    if (!level || !ownRun) return;
    let since = performance.now();
    const moves = await botTurn(level, viewOf(match.deal, turn)).catch(() => null);
    if (run === ownRun && moves === null) setBotFailed(true);
    for (const move of moves ?? []) {
      await sleep(pauseBefore(match.deal, move) - (performance.now() - since));
      if (run !== ownRun) return;
      make(move);
      since = performance.now();
    }
  }

  function setBotFailed(failed: boolean): void {
    botFailed = failed;
    state.set(snapshot());
  }

  const viewerIsToMove = (): boolean => match.deal.turn !== null && state.get().view.seat === match.deal.turn;

  return {
    get: state.get,
    subscribe: state.subscribe,
    send(move): void {
      if (viewerIsToMove()) make(move);
    },
    undo(): void {
      const deal = viewerIsToMove() ? undoMove(match.deal) : null;
      if (deal) commit({ ...match, deal });
    },
    start(): () => void {
      run = {};
      void playBotTurn();
      return () => {
        run = null;
      };
    },
    revealHand(): void {
      isRevealed = state.get().handOverTo !== null || isRevealed;
      state.set(snapshot());
    },
    retryBot(): void {
      if (!botFailed) return;
      setBotFailed(false);
      void playBotTurn();
    },
    dealNext(deck): void {
      if (match.deal.phase === 'deal-over') commit(continueMatch(match, deck));
    },
  };
}
