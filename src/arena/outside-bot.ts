import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import { excerpt } from '../record/notation.ts';
import type { Move } from '../rules/moves.ts';
import type { SeatView } from '../rules/view.ts';
import type { Entrant } from './games.ts';
import { readLines } from './lines.ts';
import { parseReply, printRequest } from './request.ts';

/** Extra time for the first answer, in which the program also has to start. */
const START_MS = 5000;
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** A program that speaks the bot protocol, run by the shell. What it writes to standard error is passed on. */
export class OutsideBot implements Entrant {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly replies: AsyncGenerator<string, void>;
  private graceMs = START_MS;

  constructor(
    readonly name: string,
    command: string,
    private readonly timeoutMs: number,
  ) {
    this.child = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'], detached: HAS_PROCESS_GROUPS });
    // A program that is gone also closes its output, and `play` reports that.
    this.child.on('error', () => {});
    this.child.stdin.on('error', () => {});
    // Node throws away the output of a program that exits before anything reads it.
    this.replies = readLines(this.child.stdout.pipe(new PassThrough()));
  }

  async play(view: SeatView): Promise<Move[]> {
    const limit = this.timeoutMs + this.graceMs;
    this.graceMs = 0;
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error(`${this.name} did not answer in time (${limit} ms)`)), limit);
    });
    this.child.stdin.write(`${printRequest(view)}\n`);
    const line = await Promise.race([this.replies.next(), late]).finally(() => clearTimeout(timer));
    if (line.done) throw new Error(`${this.name} stopped without answering`);
    const reply = parseReply(line.value);
    if (!reply.ok) throw new Error(`${this.name} answered "${excerpt(line.value)}", which is no turn. ${reply.error}`);
    return reply.value.moves;
  }

  /** Ends the program, and whatever its shell started. */
  stop(): void {
    const { pid } = this.child;
    this.child.stdin.destroy();
    try {
      if (pid !== undefined) process.kill(HAS_PROCESS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch (error) {
      if (!['ESRCH', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
  }
}
