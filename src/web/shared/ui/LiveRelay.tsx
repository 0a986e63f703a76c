import { type ReactNode, useLayoutEffect, useRef } from 'preact/compat';

const LIVE = '[aria-live]:not([aria-live="off"]), [role="alert"], [role="status"], [role="log"]';

function newsOf({ target, addedNodes, type }: MutationRecord, dialog: Element): Node[] {
  const changed = type === 'characterData' ? [target] : [...addedNodes];
  return changed.flatMap((node) => {
    const region = (node instanceof Element ? node : node.parentElement)?.closest(LIVE);
    if (
      !region ||
      dialog.contains(region) ||
      region.matches('.live-relay') ||
      node.parentElement?.closest('[aria-hidden="true"]')
    )
      return [];
    return region.matches('[role="log"]') ? node : region;
  });
}

/** A modal dialog silences every live region outside it. This one, inside the dialog, says what they would have. */
export function LiveRelay(): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const relay = ref.current;
    const dialog = relay?.closest('dialog');
    if (!relay || !dialog) return;
    const observer = new MutationObserver((records) => {
      const news = [...new Set(records.flatMap((record) => newsOf(record, dialog)))];
      const lines = news.map((node) => Object.assign(document.createElement('p'), { textContent: node.textContent }));
      relay.append(...lines);
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    return () => observer.disconnect();
  }, []);
  return <div ref={ref} className="visually-hidden live-relay" aria-live="polite" />;
}
