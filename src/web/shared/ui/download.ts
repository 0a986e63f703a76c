const TIME_TO_START_MS = 60_000;

export function downloadText(fileName: string, text: string): void {
  // As text/plain, phones would add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_START_MS);
}

/** "kings-corner-2027-01-31.kic", by the user's own calendar. Swedish dates are written in that order. */
export function datedFileName(stem: string, moment: Date, extension: string): string {
  return `${stem}-${moment.toLocaleDateString('sv')}.${extension}`;
}
