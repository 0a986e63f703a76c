import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { type Catalog, en } from '../text/en/index.ts';
import { pageFrame as frameEn } from '../text/en/page-frame.ts';
import { es } from '../text/es/index.ts';
import { pageFrame as frameEs } from '../text/es/page-frame.ts';
import { Icon } from '../ui/Icon.tsx';
import { STATIC_PAGES } from './page-list.ts';
import type { StaticPage } from './static-page.ts';

interface Language {
  readonly text: Catalog;
  readonly frame: typeof frameEn;
}

const LANGUAGES: readonly Language[] = [
  { text: en, frame: frameEn },
  { text: es, frame: frameEs },
];

/** Addresses from the root of the app. */
interface Assets {
  readonly script: string;
  readonly styles: readonly string[];
}

interface Props extends Language {
  readonly page: StaticPage;
  readonly assets: Assets;
}

function Document({ page, text, frame, assets }: Props): ReactNode {
  const { title, summary, sections } = page.content(text);
  const root = '../'.repeat(page.path(text).split('/').length - 1) || './';
  const translations = LANGUAGES.filter((other) => other.text !== text);
  return (
    <html lang={text.language}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="description" content={summary} />
        <title>{`${title} · ${text.app.name}`}</title>
        <link rel="icon" href={`${root}icon.svg`} type="image/svg+xml" />
        <link rel="apple-touch-icon" href={`${root}apple-touch-icon.png`} />
        <link rel="manifest" href={`${root}manifest.webmanifest`} />
        {assets.styles.map((style) => (
          <link key={style} rel="stylesheet" href={root + style} />
        ))}
        <script type="module" src={root + assets.script} />
      </head>
      <body className="static-page">
        <header>
          <a href={root}>
            <Icon name="back" />
            {text.app.name}
          </a>
          {translations.map((other) => (
            <a key={other.text.language} href={root + page.path(other.text)} lang={other.text.language}>
              {other.frame.languageName}
            </a>
          ))}
        </header>
        <main>
          <h1>{title}</h1>
          <p className="summary">{summary}</p>
          <nav className="row" aria-label={frame.contents}>
            {sections.map((section) => (
              <a key={section.id} className="button" href={`#${section.id}`}>
                {section.title}
              </a>
            ))}
          </nav>
          {sections.map((section) => (
            <section key={section.id} id={section.id}>
              <h2>{section.title}</h2>
              {section.body}
            </section>
          ))}
        </main>
        <footer className="row">
          <a className="button primary" href={root}>
            {frame.play}
          </a>
          <a className="button" href={`${root}#/learn`}>
            {text.home.links.learn}
          </a>
          {STATIC_PAGES.filter((other) => other !== page).map((other) => (
            <a key={other.path(text)} className="button" href={root + other.path(text)}>
              {other.content(text).title}
            </a>
          ))}
        </footer>
      </body>
    </html>
  );
}

/** The HTML of every page in every language, by its address. */
export function renderPages(assets: Assets): Record<string, string> {
  return Object.fromEntries(
    STATIC_PAGES.flatMap((page) =>
      LANGUAGES.map((language) => [
        page.path(language.text),
        `<!doctype html>${renderToStaticMarkup(<Document {...language} page={page} assets={assets} />)}\n`,
      ]),
    ),
  );
}
