# Untried: no container engine was at hand. docs/reference/status.md says what was checked.
name: thoughtline

services:
  thoughtline:
    build: .
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      DATABASE_URL: postgres://thoughtline@postgres:5432/thoughtline
      # Kept out of the URL, where it would have to be escaped.
      PGPASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - secret:/data
    # Longer than --shutdown-timeout.
    stop_grace_period: 30s
    restart: unless-stopped

  postgres:
    image: postgres:18
    environment:
      POSTGRES_USER: thoughtline
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql
    shm_size: 256mb
    healthcheck:
      # Over TCP, as the server that first sets up the database listens on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=thoughtline]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:
  secret:
