import { Component, type ReactNode, type RefObject } from 'preact/compat';
import type { SeatView } from '../../rules/view.ts';
import { currentPace } from '../data/settings/pace.ts';
import { dealKey } from '../sessions/table-session/session.ts';
import { type CardPlaces, flyCards, measureCards } from './fly-cards.ts';
import { eventsBetween } from './model/events.ts';

interface Props {
  readonly root: RefObject<HTMLElement | null>;
  /** Null until the cards have been laid out. */
  readonly view: SeatView | null;
  /** Anything else that moves cards when it changes. */
  readonly arrangement: string;
  readonly children: ReactNode;
}

/** Animates by comparing where cards were with where they are. Only a class can measure just before a commit. */
export class Flights extends Component<Props> {
  override getSnapshotBeforeUpdate(before: Props): CardPlaces | null {
    const { root, view, arrangement } = this.props;
    const unchanged = view === before.view && arrangement === before.arrangement;
    if (!root.current || !view || unchanged || currentPace().flightMs === 0) return null;
    return before.view && dealKey(before.view) === dealKey(view) ? measureCards(root.current) : new Map();
  }

  override componentDidUpdate(before: Props, _state: unknown, places: CardPlaces | null): void {
    const { root, view } = this.props;
    if (places && root.current && view) flyCards(root.current, places, view, eventsBetween(before.view, view));
  }

  override render(): ReactNode {
    return this.props.children;
  }
}
