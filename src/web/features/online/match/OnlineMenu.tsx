import { type ReactNode, useState } from 'preact/compat';
import { printRecord } from '../../../../record/write.ts';
import { useObservable } from '../../../shared/state/use-observable.ts';
import { useText } from '../../../shared/text/use-text.ts';
import { Dialog } from '../../../shared/ui/Dialog.tsx';
import { downloadText } from '../../../shared/ui/download.ts';
import { NoticeBox } from '../common/Notice.tsx';
import { TallyPanel } from '../common/Tally.tsx';
import { TelevisionButton } from '../common/TelevisionButton.tsx';
import { useTable } from '../common/table-context.ts';
import { Invitation } from '../lobby/Invitation.tsx';
import { SeatTiles } from '../lobby/SeatTiles.tsx';
import { TableSettingsPanel } from '../lobby/TableSettingsPanel.tsx';
import { Latecomers } from '../seats/Latecomers.tsx';
import { OwnSeat } from '../seats/OwnSeat.tsx';
import { EndMatchButton } from './EndMatch.tsx';

/** The menu's buttons at an online table. */
export function OnlineMenu(): ReactNode {
  const say = useText().online;
  const { client, table } = useTable();
  const finished = useObservable(client.finished);
  const [showsTable, setShowsTable] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setShowsTable(true)}>
        {say.menu.table}
      </button>
      {finished?.number === table.match && (
        <button
          type="button"
          className="button"
          onClick={() => downloadText(`kings-corner-${table.code}-${table.match}.kic`, printRecord(finished.match))}
        >
          {say.menu.export}
        </button>
      )}
      {table.you === null ? <TelevisionButton /> : <OwnSeat />}
      {showsTable && (
        <Dialog title={say.menu.table} onClose={() => setShowsTable(false)}>
          <NoticeBox />
          <SeatTiles />
          <Latecomers />
          <TallyPanel />
          <TableSettingsPanel />
          <Invitation />
          <TelevisionButton />
          <EndMatchButton onEnded={() => setShowsTable(false)} />
        </Dialog>
      )}
    </>
  );
}
