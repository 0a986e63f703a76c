import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const WEB = new URL('../../', import.meta.url);

/**
 * What Safari 16.0, Chrome 110 or Firefox 121 lacks, and the build cannot rewrite for them. They drop the whole
 * declaration. Features whose absence only looks plainer, such as `text-wrap`, are not listed.
 */
const TOO_NEW = {
  'safe alignment': [/:\s*(un)?safe\s/, 'justify-content: safe center'],
  'color-mix()': [/color-mix\(/, 'color: color-mix(in srgb, var(--ink), red)'],
  'relative colors': [/\b(rgb|hsl|oklch)\(from\s/, 'color: rgb(from var(--ink) r g b / 0.5)'],
  subgrid: [/\bsubgrid\b/, 'grid-template-columns: subgrid'],
  zoom: [/[\s{;]zoom:/, '{ zoom: 1.15'],
  'line and cap units': [/\d(r?lh|cap)\b/, 'height: 2lh'],
  'newer math': [/[\s(](round|mod|rem|abs|sign|pow|sqrt|hypot|sin|cos|tan|atan2)\(/, 'width: round(1.5px, 1px)'],
  'linear() easing': [/\slinear\(/, 'transition: top 1s linear(0, 1)'],
  'newer at-rules': [/@(property|scope|starting-style|container style)\b/, '@starting-style {'],
  'nth-child(of)': [/:nth-(last-)?child\([^)]* of /, 'li:nth-child(2 of .on)'],
  'popovers and anchors': [/:popover-open|anchor-name|position-area/, 'anchor-name: --seat'],
  'field-sizing': [/field-sizing/, 'field-sizing: content'],
};

const sheets = readdirSync(WEB, { recursive: true })
  .filter((file) => file.endsWith('.css'))
  .map((file) => [file, readFileSync(new URL(file, WEB), 'utf8').replace(/\/\*.*?\*\//gs, '')]);

test.each(Object.entries(TOO_NEW))('no style sheet uses %s', (_, [pattern, example]) => {
  expect(example).toMatch(pattern);
  expect(sheets.filter(([, css]) => pattern.test(css)).map(([file]) => file)).toEqual([]);
});
