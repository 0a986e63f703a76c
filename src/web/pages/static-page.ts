import type { ReactNode } from 'react';
import type { Catalog } from '../text/en/index.ts';

export interface PageSection {
  /** The section's anchor, the same in every language. */
  readonly id: string;
  readonly title: string;
  readonly body: ReactNode;
}

export interface PageContent {
  readonly title: string;
  /** Opens the page, and describes it to search engines. */
  readonly summary: string;
  readonly sections: readonly PageSection[];
}

/** A page that is rendered when the app is built. It has no hooks and no `style` attributes. */
export interface StaticPage {
  /** Its address from the root of the app. */
  readonly path: (text: Catalog) => string;
  readonly content: (text: Catalog) => PageContent;
}
