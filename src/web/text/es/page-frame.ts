import type { pageFrame as english } from '../en/page-frame.ts';

export const pageFrame: typeof english = { languageName: 'Español', contents: 'En esta página', play: 'Jugar ahora' };
