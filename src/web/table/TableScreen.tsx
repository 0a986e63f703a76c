import './table.css';
import { type ReactNode, useRef } from 'preact/compat';
import { isMyTurn } from '../../rules/view.ts';
import { useSettings } from '../data/settings/settings.ts';
import { dealKey, type TableSession } from '../sessions/table-session/session.ts';
import { useObservable } from '../shared/state/use-observable.ts';
import { useText } from '../shared/text/use-text.ts';
import { ConfirmDialog } from '../shared/ui/ConfirmDialog.tsx';
import { IconButton } from '../shared/ui/IconButton.tsx';
import { useSize } from '../shared/ui/use-size.ts';
import { Board } from './Board.tsx';
import { Flights } from './Flights.tsx';
import { Hand } from './Hand.tsx';
import { ResultButton } from './hud/result/ResultButton.tsx';
import { JokerDialog } from './JokerDialog.tsx';
import { cardsOf } from './model/choices.ts';
import type { Guide } from './model/guide.ts';
import { boardLayout } from './model/layout.ts';
import { marksOf } from './model/marks.ts';
import { Opponents, Seat } from './Seats.tsx';
import { SpokenLog } from './SpokenLog.tsx';
import { StatusLine } from './StatusLine.tsx';
import { TableDialogs } from './TableDialogs.tsx';
import { useDrag } from './use-drag.ts';
import { type TableControls, useTableControls } from './use-table-controls.ts';

export interface TableScreenProps {
  readonly session: TableSession;
  /** In the top bar, instead of the deal's number and the target. */
  readonly title?: string;
  /** More buttons for the menu. */
  readonly menu?: ReactNode;
  /** More icon buttons beside Undo. A phone has room for one. */
  readonly tools?: ReactNode;
  /** More icon buttons in the top bar. A phone has room for one. */
  readonly barTools?: ReactNode;
  /** Replaces Sort, Undo and End turn, where the table is only looked at. */
  readonly controls?: ReactNode;
  readonly guide?: Guide | null;
  /** Shown in place of the hand. */
  readonly handCover?: ReactNode;
  /** The buttons under a deal's result. Without them no result is shown. */
  readonly resultActions?: ReactNode;
  /** A word or two on a player's name plate. */
  readonly seatNote?: (seat: number) => ReactNode;
  /** Something that is wrong, shown over the top of the table. */
  readonly alert?: ReactNode;
  /** False where passing is the player's lesson or decision, whatever the setting says. */
  readonly mayAutoPass?: boolean;
}

function StatusAction({
  controls,
  pileSize,
}: {
  readonly controls: TableControls;
  readonly pileSize: number;
}): ReactNode {
  const text = useText().table;
  const { selection } = controls.input;
  if (selection?.kind === 'pile') {
    return (
      <button type="button" className="button shaded" onClick={() => controls.open({ pile: selection.from })}>
        {text.seeAll(pileSize)}
      </button>
    );
  }
  if (controls.run.length > 0 && !selection) {
    return (
      <button
        type="button"
        className="button gold"
        aria-label={text.playRunSpoken(cardsOf(controls.run))}
        onClick={controls.playRun}
      >
        {text.playRun(cardsOf(controls.run))}
      </button>
    );
  }
  return <IconButton icon="history" label={text.dialogs.log} onClick={() => controls.open('log')} />;
}

/** The one table, for every way of playing. */
export function TableScreen(props: TableScreenProps): ReactNode {
  const { session, guide, seatNote, resultActions } = props;
  const text = useText();
  const state = useObservable(session);
  const { view } = state;
  const { largeCards, childHelp, handOrder } = useSettings();
  const root = useRef<HTMLElement>(null);
  const boardArea = useRef<HTMLElement>(null);
  const handArea = useRef<HTMLElement>(null);
  const boardSize = useSize(boardArea);
  const handSize = useSize(handArea);
  const layout = boardSize && boardLayout(boardSize, largeCards);
  const controls = useTableControls(session, state, handArea, props.mayAutoPass ?? true);
  const { input, endTurn, dialog, open } = controls;
  const drag = useDrag(input);
  const shared = {
    view,
    input,
    marks: marksOf(view, childHelp ? input.legal : [], guide?.move),
    startDrag: isMyTurn(view) ? drag : undefined,
  };
  const pileSize = input.selection?.kind === 'pile' ? view.piles[input.selection.from].length : 0;

  return (
    <Flights root={root} view={boardSize && view} arrangement={handOrder}>
      <main ref={root} className="table felt" data-my-turn={isMyTurn(view) || undefined}>
        <header className="table-bar">
          <IconButton icon="menu" label={text.table.dialogs.menu} onClick={() => open('menu')} />
          <h1>{props.title ?? text.table.title(view.number, view.rules.target)}</h1>
          {props.barTools}
          <IconButton icon="scores" label={text.table.dialogs.scores} onClick={() => open('scores')} />
          <IconButton icon="book" label={text.table.dialogs.rules} onClick={() => open('rules')} />
        </header>
        <h2 className="visually-hidden">{text.table.regions.players}</h2>
        <Opponents state={state} noteOf={seatNote} />
        <section ref={boardArea} className="board-area" aria-label={text.table.regions.piles}>
          <h2 className="visually-hidden">{text.table.regions.piles}</h2>
          {layout && <Board {...shared} layout={layout} onPress={controls.pressPile} onPressStock={controls.read} />}
        </section>
        <StatusLine
          state={state}
          input={input}
          guide={guide}
          action={<StatusAction controls={controls} pileSize={pileSize} />}
        />
        <section ref={handArea} className="hand-area" aria-label={text.table.regions.hand}>
          <h2 className="visually-hidden">{text.table.regions.hand}</h2>
          {props.handCover ? (
            <div className="hand-cover">{props.handCover}</div>
          ) : (
            handSize && layout && <Hand {...shared} area={handSize} tableCard={layout.card} />
          )}
        </section>
        <div className="my-seat">{view.seat !== null && <Seat state={state} seat={view.seat} noteOf={seatNote} />}</div>
        <div className="table-controls">
          {props.controls ?? (
            <>
              <IconButton captioned icon="sort" label={text.table.sort} onClick={controls.sort} />
              <IconButton
                captioned
                icon="undo"
                label={text.table.undo}
                unavailable={!controls.canUndo}
                onClick={controls.undo}
              />
              {props.tools}
              {view.result && resultActions ? (
                <ResultButton key={dealKey(view)} state={state} actions={resultActions} />
              ) : (
                <button
                  type="button"
                  className={`button end-turn ${endTurn.isAllThatIsLeft ? 'gold' : 'shaded'}`}
                  data-guided={guide?.move?.kind === 'end' || undefined}
                  aria-disabled={!endTurn.available}
                  onClick={endTurn.request}
                >
                  {text.table.endTurn}
                </button>
              )}
            </>
          )}
        </div>
        <div className="table-alert" role="alert">
          {props.alert}
        </div>
        <SpokenLog commentary={controls.commentary} seat={view.seat} />
        {input.jokerMoves && (
          <JokerDialog moves={input.jokerMoves} onChoose={input.attempt} onClose={() => input.select(null)} />
        )}
        {endTurn.question && (
          <ConfirmDialog question={endTurn.question} onConfirm={endTurn.confirm} onClose={endTurn.dismiss} />
        )}
        {dialog && <TableDialogs dialog={dialog} state={state} menu={props.menu} onOpen={open} />}
      </main>
    </Flights>
  );
}
