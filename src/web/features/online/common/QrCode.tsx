import { type ReactNode, useMemo } from 'preact/compat';
import { encode } from 'uqr';

/** Black on white in either theme, and with its quiet margin: cameras need both. */
export function QrCode({ link, label }: { readonly link: string; readonly label: string }): ReactNode {
  const { data, size } = useMemo(() => encode(link, { border: 4 }), [link]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg className="qr-code" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
