# The game behind Caddy, which gets and renews its HTTPS certificate. See docs/hosting.md.
name: kings-corner

services:
  game:
    build: .
    restart: unless-stopped
    environment:
      PUBLIC_URL: https://${DOMAIN:?Put DOMAIN=cards.example.org in a file called .env}
      # Safe because no port is published: only Caddy can connect.
      TRUST_PROXY: uniquelocal
    volumes:
      - tables:/data

  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
      GAME: game:8080
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  tables:
  certificates:
