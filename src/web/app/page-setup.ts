import { type ComponentChild, type ComponentChildren, Fragment, options, render } from 'preact';
import { settingsStore } from '../data/settings/settings.ts';
import { setMuted } from '../shared/sound/sounds.ts';
import { isolateRightToLeft } from '../shared/text/right-to-left.ts';
import { followLastInput } from '../shared/ui/last-input.ts';
import { allowTranslators } from '../shared/ui/translators.ts';
import { followAppearanceSettings } from './appearance.ts';

function isolated(child: ComponentChildren): ComponentChildren {
  return typeof child === 'string' ? isolateRightToLeft(child) : child;
}

/** Fences right-to-left names in, in all text that is rendered, wherever the sentence was put together. */
function isolateRenderedNames(): void {
  const { vnode } = options;
  options.vnode = (node): void => {
    const { type, props } = node;
    const showsText = type === Fragment || (typeof type === 'string' && type !== 'bdi');
    const { children } = props;
    // Preact makes a fragment of an inner list, which then comes here itself.
    if (showsText && children) props.children = Array.isArray(children) ? children.map(isolated) : isolated(children);
    vnode?.(node);
  };
}

function followSoundSetting(): void {
  const apply = (): void => setMuted(!settingsStore.get().sound);
  apply();
  settingsStore.subscribe(apply);
}

/** What the app and the embedded game both start with. Returns the way to show either. */
export function setUpPage(): (content: ComponentChild) => void {
  const root = document.getElementById('root') as HTMLElement;
  followAppearanceSettings();
  followSoundSetting();
  followLastInput();
  isolateRenderedNames();
  allowTranslators(root);
  return (content) => render(content, root);
}
