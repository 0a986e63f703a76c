import './table.css';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'preact/compat';
import { END } from '../../rules/moves.ts';
import { isMyTurn } from '../../rules/view.ts';
import { useSettings } from '../data/settings/settings.ts';
import { dealKey, type TableSession } from '../sessions/table-session/session.ts';
import { useText } from '../shared/text/use-text.ts';
import { ConfirmDialog } from '../shared/ui/ConfirmDialog.tsx';
import { absorbSecondTap } from '../shared/ui/double-tap.ts';
import { IconButton } from '../shared/ui/IconButton.tsx';
import type { BoardProps } from './board/board-props.ts';
import { useCardLayer } from './board/card-layer.ts';
import { startDrag } from './board/drag.ts';
import { Hand, useFocusInHand } from './board/Hand.tsx';
import { clickOnTouchEnd } from './board/instant-taps.ts';
import { Piles } from './board/Piles.tsx';
import { useGeometry } from './board/use-geometry.ts';
import { Controls } from './hud/Controls.tsx';
import { JokerDialog } from './hud/dialogs/JokerDialog.tsx';
import { TableDialogs } from './hud/dialogs/TableDialogs.tsx';
import { ResultButton } from './hud/result/ResultButton.tsx';
import { Opponents, Seat, TitleSpeech, useLeaderDraw } from './hud/Seats.tsx';
import { SpokenLog } from './hud/SpokenLog.tsx';
import { StatusLine } from './hud/StatusLine.tsx';
import { useCommands } from './hud/use-commands.ts';
import { useCommentary } from './hud/use-commentary.ts';
import { useSpeech } from './hud/use-speech.ts';
import type { Guide } from './model/guide.ts';
import { promptOf } from './model/prompts.ts';
import { useChildParts } from './use-child-parts.ts';
import { useTable } from './use-table.ts';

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
  /** Replaces Sort, Undo and End turn. The turn then cannot be ended at all. */
  readonly controls?: ReactNode;
  readonly guide?: Guide | null;
  /** News that takes the status line for a while. */
  readonly notice?: ReactNode;
  /** A button beside the status line's words. */
  readonly statusAction?: ReactNode;
  /** Shown in place of the status line. */
  readonly statusCover?: ReactNode;
  /** Shown in place of the hand. */
  readonly handCover?: ReactNode;
  /** The buttons under a deal's result. Without them no result is shown. */
  readonly resultActions?: ReactNode;
  /** What the result means for the player, under who won. */
  readonly resultNote?: ReactNode;
  /** Explains a deal's result, in place of the arithmetic that is folded away. */
  readonly resultLesson?: ReactNode;
  /** A word or two on a player's name plate. */
  readonly seatNote?: (seat: number) => ReactNode;
  /** Something that is wrong. It gets a row of its own. */
  readonly alert?: ReactNode;
  /** The player is not looking, so no turn ends by itself. */
  readonly isPaused?: boolean;
}

/** Keys that only find the way around the table, and so neither hurry nor stop anything. */
const MOVING_KEYS = /^(Tab|Shift|Arrow)/;

/** The one table, for every way of playing. */
export function TableScreen(props: TableScreenProps): ReactNode {
  const { session, guide, resultActions } = props;
  const text = useText();
  const { largeCards, leftHanded, oneTap } = useSettings();
  const isEndAdvised = guide?.move?.kind === 'end';
  const { store, actions, model } = useTable(session, guide, props.controls === undefined, props.isPaused);
  const { state } = model;
  const { view } = state;

  const isPlayed = props.controls === undefined;
  const hasChild = isPlayed && (state.helped ? state.helped.length > 0 : model.isHelped);
  const Child = useChildParts(hasChild || Boolean(state.isShared && state.openHands));
  const Ask = Child && model.isHelped ? Child.StillPlayDialog : ConfirmDialog;

  const root = useRef<HTMLElement>(null);
  const handArea = useRef<HTMLElement>(null);
  const geometry = useGeometry(root, { largeCards, seating: `${view.seat} ${leftHanded}` });
  const layer = useCardLayer(root, store, geometry, guide);
  const commentary = useCommentary(state, Boolean(resultActions));
  const canHurry = session.hurry !== undefined;
  const commands = useCommands({ store, actions, commentary, handArea, canHurry });
  const leaderLight = useLeaderDraw(state);
  const speech = useSpeech(state, commentary.remarks);
  const [wasOverAtFirst] = useState(view.result && dealKey(view));
  useFocusInHand(handArea);
  // End turn may appear just where the button that started the match was.
  useLayoutEffect(absorbSecondTap, []);
  useLayoutEffect(() => clickOnTouchEnd(root.current as HTMLElement), []);

  const board: BoardProps | null = geometry && {
    model,
    geometry,
    guide,
    onPress: commands.press,
    onPointerDown: (event, source) => startDrag(event, source, { store, actions, layer, geometry }),
  };
  const seats = { state, speech: guide ? null : speech, lit: leaderLight ?? view.turn, noteOf: props.seatNote };
  const result = view.result && resultActions && (
    <ResultButton
      key={dealKey(view)}
      state={state}
      note={props.resultNote}
      actions={resultActions}
      lesson={props.resultLesson}
      isNews={wasOverAtFirst !== dealKey(view)}
      outcome={Child && hasChild && !props.resultLesson && <Child.Stars state={state} result={view.result} />}
    />
  );
  const isOnFelt = (event: Event): boolean => !(event.target as Element).closest('dialog');

  return (
    <main
      ref={root}
      className="table felt"
      data-my-turn={isMyTurn(view) || undefined}
      data-left-handed={leftHanded || undefined}
      data-large={largeCards || undefined}
      onPointerDownCapture={(event) => isOnFelt(event) && actions.touch(event)}
      onKeyDownCapture={(event) =>
        isOnFelt(event) && !event.repeat && !MOVING_KEYS.test(event.key) && actions.touch(null)
      }
    >
      <header className="table-bar">
        <IconButton icon="menu" label={text.table.dialogs.menu} onClick={() => commands.open('menu')} />
        <div className="table-title">
          <h1>
            {props.title ?? text.table.title(view.number, view.rules)}
            {state.rulesName && <bdi> {state.rulesName}</bdi>}
          </h1>
          <TitleSpeech {...seats} />
        </div>
        {props.barTools}
        <IconButton icon="scores" label={text.table.dialogs.scores} onClick={() => commands.open('scores')} />
        <IconButton icon="book" label={text.table.dialogs.rules} onClick={() => commands.open('rules')} />
      </header>
      <h2 className="visually-hidden">{text.table.regions.players}</h2>
      <Opponents {...seats} />
      <section className="board-area" aria-label={text.table.regions.piles}>
        <h2 className="visually-hidden">{text.table.regions.piles}</h2>
        {board && <Piles {...board} onPressStock={actions.pressStock} />}
      </section>
      <div className="table-news">
        <div className="table-alert" role="alert">
          {props.alert}
        </div>
        <StatusLine
          model={model}
          prompt={
            leaderLight === null
              ? promptOf(text, model, geometry?.hand.width ?? 0, oneTap)
              : [text.table.status.whoLeads, '']
          }
          guide={guide}
          notice={props.notice}
          action={
            <>
              {Child && model.isHelped && <Child.CountingStrip model={model} />}
              {props.statusAction}
            </>
          }
          cover={props.statusCover}
          onOpen={commands.open}
          onPlayRun={actions.playRun}
        />
      </div>
      <section ref={handArea} className="hand-area" aria-label={text.table.regions.hand}>
        <h2 className="visually-hidden">{text.table.regions.hand}</h2>
        {props.handCover ? (
          <div className="hand-cover">{props.handCover}</div>
        ) : (
          board && <Hand {...board} onArrange={store.arrange} />
        )}
      </section>
      <div className="my-seat">{view.seat !== null && <Seat {...seats} seat={view.seat} />}</div>
      <div className="table-controls">
        {isPlayed ? (
          <Controls {...{ model, actions, isEndAdvised, result }} onSort={commands.sort} tools={props.tools} />
        ) : (
          <>
            {props.controls}
            {result}
          </>
        )}
      </div>
      {Child && geometry && <Child.BoardPictures model={model} board={geometry.board} />}
      {Child && hasChild && <Child.Narrator model={model} advised={guide?.move} />}
      <SpokenLog commentary={commentary} seat={view.seat} onRead={commands.read} />
      {model.jokerMoves && (
        <JokerDialog moves={model.jokerMoves} onChoose={actions.attempt} onClose={() => actions.select(null)} />
      )}
      {model.question && (
        <Ask
          model={model}
          question={text.table[model.question]}
          onConfirm={() => actions.attempt(END)}
          onClose={() => actions.select(null)}
        />
      )}
      {commands.dialog && (
        <TableDialogs
          dialog={commands.dialog}
          state={state}
          menu={props.menu}
          hasSpeed={!session.isOnline}
          onOpen={commands.open}
        />
      )}
    </main>
  );
}
