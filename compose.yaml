# echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > .env && docker compose up
# For checkpoints, mount a signing key and name it in MEMOLEDGER_SIGNING_KEY_FILE.
services:
  memoledger:
    build: .
    environment:
      MEMOLEDGER_DATABASE_URL: postgresql://memoledger:${POSTGRES_PASSWORD:?set it in .env}@database/memoledger
      MEMOLEDGER_PUBLIC_URL: ${MEMOLEDGER_PUBLIC_URL:-http://127.0.0.1:8420}
    ports:
      - 127.0.0.1:8420:8420
    depends_on:
      database:
        condition: service_healthy
    stop_grace_period: 30s
    restart: unless-stopped
  database:
    image: postgres:17
    environment:
      POSTGRES_USER: memoledger
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U memoledger
      interval: 3s
      retries: 20
    restart: unless-stopped
volumes:
  database:
