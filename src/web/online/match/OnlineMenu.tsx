import { type ReactNode, useState } from 'react';
import { printRecord } from '../../../record/write.ts';
import { useText } from '../../text/use-text.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { downloadText } from '../../ui/download.ts';
import { useObservable } from '../../ui/use-observable.ts';
import { Invitation } from '../lobby/Invitation.tsx';
import { OwnSeat } from '../lobby/OwnSeat.tsx';
import { SeatTiles } from '../lobby/SeatTiles.tsx';
import { TableSettingsPanel } from '../lobby/TableSettingsPanel.tsx';
import { NoticeBox } from '../Notice.tsx';
import { useTable } from '../table-context.ts';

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
      <OwnSeat />
      {showsTable && (
        <Dialog title={say.menu.table} onClose={() => setShowsTable(false)}>
          <NoticeBox />
          <SeatTiles />
          <TableSettingsPanel />
          <Invitation />
        </Dialog>
      )}
    </>
  );
}
