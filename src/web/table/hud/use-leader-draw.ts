import { useEffect, useState } from 'preact/compat';
import { currentPace, LEADER_FLIGHTS } from '../../data/settings/pace.ts';
import { dealKey, type TableState } from '../../sessions/table-session/session.ts';
import { drawnLeader } from '../model/prompts.ts';

const HOPS = 7;

/** While chance picks the first leader, a light goes round the table and slows to a stop. Gives the seat that it is on. */
export function useLeaderDraw(state: TableState): number | null {
  const leader = drawnLeader(state);
  const draw = leader === null ? null : dealKey(state.view);
  const [hopsLeft, setHopsLeft] = useState(0);

  useEffect(() => {
    const total = currentPace().flightMs * LEADER_FLIGHTS;
    if (draw === null || total === 0) return;
    const timers = Array.from({ length: HOPS + 1 }, (_, hop) =>
      setTimeout(() => setHopsLeft(HOPS - hop), total * (hop / HOPS) ** 1.5),
    );
    return () => {
      for (const timer of timers) clearTimeout(timer);
      setHopsLeft(0);
    };
  }, [draw]);

  const seats = state.players.length;
  return leader === null || hopsLeft === 0 ? null : (leader + hopsLeft * (seats - 1)) % seats;
}
