import { type ReactNode, useEffect, useRef } from 'preact/compat';

/** A heading that takes the focus, since the button that led to it is gone or has changed its meaning. */
export function Question({ children }: { readonly children: ReactNode }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <h2 className="pad-question" ref={heading} tabIndex={-1}>
      {children}
    </h2>
  );
}
