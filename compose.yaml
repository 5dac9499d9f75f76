# echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > .env && docker compose up
# Settings come from .env or the shell, and paths in them are the container's.
# For checkpoints, set MEMOLEDGER_SIGNING_KEY_FILE=/data/signing-key.pem and make that key once:
#   docker compose exec memoledger openssl genpkey -algorithm ed25519 -out /data/signing-key.pem
services:
  memoledger:
    build: .
    environment:
      MEMOLEDGER_DATA_DIR: ${MEMOLEDGER_DATA_DIR:-/data}
      MEMOLEDGER_DATABASE_URL: ${MEMOLEDGER_DATABASE_URL:-postgresql://memoledger:${POSTGRES_PASSWORD}@database/memoledger}
      MEMOLEDGER_PUBLIC_URL: ${MEMOLEDGER_PUBLIC_URL:-http://127.0.0.1:8420}
      MEMOLEDGER_SIGNING_KEY_FILE: ${MEMOLEDGER_SIGNING_KEY_FILE:-}
      MEMOLEDGER_RATE_LIMIT: ${MEMOLEDGER_RATE_LIMIT:-}
      MEMOLEDGER_SEARCH_CACHE_MB: ${MEMOLEDGER_SEARCH_CACHE_MB:-}
      MEMOLEDGER_READ_LOG_DAYS: ${MEMOLEDGER_READ_LOG_DAYS:-}
      MEMOLEDGER_BACKUP_DIR: ${MEMOLEDGER_BACKUP_DIR:-}
      MEMOLEDGER_MODEL_DIR: ${MEMOLEDGER_MODEL_DIR:-}
      MEMOLEDGER_TRUSTED_PROXIES: ${MEMOLEDGER_TRUSTED_PROXIES:-}
      MEMOLEDGER_ALLOWED_HOSTS: ${MEMOLEDGER_ALLOWED_HOSTS:-}
      MEMOLEDGER_ALLOWED_ORIGINS: ${MEMOLEDGER_ALLOWED_ORIGINS:-}
      MEMOLEDGER_METRICS_TOKEN: ${MEMOLEDGER_METRICS_TOKEN:-}
      HF_ENDPOINT: ${HF_ENDPOINT:-https://huggingface.co}
    volumes:
      - data:/data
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
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U memoledger
      interval: 3s
      retries: 20
    restart: unless-stopped
volumes:
  data:
  database:
