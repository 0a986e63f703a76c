/**
 * The address with `sslmode` made to mean to `pg` what it means to `psql` and `pg_dump`, so that one address serves
 * all three. Left alone, `pg` checks the certificate in every mode, and warns about that in plain text.
 */
export function withLibpqSslMode(url: string, defaultMode = process.env.PGSSLMODE): string {
  // Not `new URL`, which refuses the empty host of an address that names a Unix socket.
  const [base, ...rest] = url.split('?');
  const query = new URLSearchParams(rest.join('?'));
  // To libpq this names the system's authorities, which are Node's default.
  if (query.get('sslrootcert') === 'system') {
    query.delete('sslrootcert');
    query.set('sslmode', 'verify-full');
  }
  const mode = query.get('sslmode') ?? defaultMode;
  // `no-verify` is a mode of `pg` alone, which it forgets when it follows libpq.
  if (!mode || mode === 'no-verify') return url;
  // Anyone can get a certificate from a public authority, so without one's own authority the name is checked too.
  query.set('sslmode', mode === 'verify-ca' && !query.has('sslrootcert') ? 'verify-full' : mode);
  query.set('uselibpqcompat', 'true');
  return `${base}?${query}`;
}
